// EnTT at its best: storages are looked up once, and an owning group packs what is iterated. The group
// slows creating and destroying, so only the jobs that iterate have it.
extern "C" {
#include "ecs_job.h"
}

#include <entt/entity/registry.hpp>

#include <vector>

namespace
{

struct Tag {
};

struct Peer {
    const EcsJob &job;
    std::vector<entt::entity> entities{static_cast<size_t>(job.count), entt::entity{entt::null}};
    entt::registry registry{};
    entt::storage_for_t<Position> &positions = registry.storage<Position>();
    entt::storage_for_t<Footprint> &footprints = registry.storage<Footprint>();
    entt::storage_for_t<Health> &healths = registry.storage<Health>();
    uint64_t total = 0;

    void create()
    {
        uint32_t i = 0;
        for (entt::entity &entity : entities) {
            entity = registry.create();
            positions.emplace(entity, i++, 0U);
            footprints.emplace(entity, Footprint{1, 2, {}});
            healths.emplace(entity, 3U, 3U);
        }
    }

    void create_bulk()
    {
        registry.create(entities.begin(), entities.end());
        positions.insert(entities.begin(), entities.end());
        footprints.insert(entities.begin(), entities.end());
        healths.insert(entities.begin(), entities.end());
    }

    void destroy()
    {
        for (const entt::entity entity : entities) {
            registry.destroy(entity);
        }
    }

    void empty()
    {
        for (auto entity = entities.rbegin(); entity != entities.rend(); ++entity) {
            registry.destroy(*entity);
        }
    }

    void fill_and_shuffle()
    {
        create();
        const std::vector<entt::entity> in_order = entities;
        for (int i = 0; i < job.count; i++) {
            entities[i] = in_order[job.shuffled[i]];
        }
    }

    void fill_and_group(int tags)
    {
        registry.group<Position, Footprint>();
        create();
        for (int i = 0; i < job.count; i++) {
            for (int tag = 0; tag < tags; tag++) {
                if ((i >> tag & 1) != 0) {
                    registry.storage<Tag>(tag).emplace(entities[i]);
                }
            }
        }
    }

    void iterate()
    {
        const auto group = registry.group<Position, Footprint>();
        for (int pass = 0; pass < job.passes; pass++) {
            group.each([](Position &position, const Footprint &footprint) {
                position = {position.x + footprint.width, position.y + footprint.height};
            });
        }
    }

    void get()
    {
        uint64_t sum = 0;
        for (int pass = 0; pass < job.passes; pass++) {
            for (const entt::entity entity : entities) {
                sum += positions.contains(entity) ? positions.get(entity).x : 0;
            }
        }
        total = sum;
    }

    void add_remove()
    {
        auto &moves = registry.storage<WantsToMove>();
        for (const entt::entity entity : entities) {
            moves.emplace(entity, WantsToMove{1, {}});
        }
        for (const entt::entity entity : entities) {
            moves.erase(entity);
        }
    }
};

template <void (Peer::*method)()> void call(void *peer)
{
    (static_cast<Peer *>(peer)->*method)();
}

void finish(void *peer)
{
    delete static_cast<Peer *>(peer);
}

} // namespace

Side entt_side(const EcsJob *job)
{
    Peer *peer = new Peer{*job};
    switch (job->kind) {
    case JOB_CREATE:
        peer->create();
        return {peer, call<&Peer::empty>, call<&Peer::create>, finish};
    case JOB_CREATE_BULK:
        peer->create();
        return {peer, call<&Peer::empty>, call<&Peer::create_bulk>, finish};
    case JOB_DESTROY:
        return {peer, call<&Peer::fill_and_shuffle>, call<&Peer::destroy>, finish};
    case JOB_ITERATE:
    case JOB_ITERATE_FRAGMENTED:
        peer->fill_and_group(job->kind == JOB_ITERATE ? 0 : FRAGMENT_TAGS);
        return {peer, nullptr, call<&Peer::iterate>, finish};
    case JOB_GET:
        peer->fill_and_shuffle();
        return {peer, nullptr, call<&Peer::get>, finish};
    case JOB_ADD_REMOVE:
        break;
    }
    peer->create();
    return {peer, nullptr, call<&Peer::add_remove>, finish};
}
