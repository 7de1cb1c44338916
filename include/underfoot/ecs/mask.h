/* Sets of components, written by type name: WITH(Position, Health). */
#ifndef UNDERFOOT_ECS_MASK_H
#define UNDERFOOT_ECS_MASK_H

#include <stdint.h>

enum {
    ECS_MAX_COMPONENTS = 64
};

typedef int EcsId;
typedef uint64_t EcsMask;

#define ECS_NONE ((EcsMask)0)
#define ECS_BIT(id) ((EcsMask)1 << (id))

/* Both take one to eight names. Join longer sets with `|`. */
#define WITH(...) (ECS_NINTH(__VA_ARGS__, 8, 7, 6, 5, 4, 3, 2, 1, 0)(__VA_ARGS__))
#define WITHOUT(...) WITH(__VA_ARGS__)

#define ECS_NINTH(a, b, c, d, e, f, g, h, count, ...) ECS_MASK_##count
#define ECS_MASK_1(Type) ECS_BIT(ECS_ID_##Type)
#define ECS_MASK_2(Type, ...) ECS_MASK_1(Type) | ECS_MASK_1(__VA_ARGS__)
#define ECS_MASK_3(Type, ...) ECS_MASK_1(Type) | ECS_MASK_2(__VA_ARGS__)
#define ECS_MASK_4(Type, ...) ECS_MASK_1(Type) | ECS_MASK_3(__VA_ARGS__)
#define ECS_MASK_5(Type, ...) ECS_MASK_1(Type) | ECS_MASK_4(__VA_ARGS__)
#define ECS_MASK_6(Type, ...) ECS_MASK_1(Type) | ECS_MASK_5(__VA_ARGS__)
#define ECS_MASK_7(Type, ...) ECS_MASK_1(Type) | ECS_MASK_6(__VA_ARGS__)
#define ECS_MASK_8(Type, ...) ECS_MASK_1(Type) | ECS_MASK_7(__VA_ARGS__)

#endif
