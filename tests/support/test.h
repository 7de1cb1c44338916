/* cmocka, with the headers that it needs first, and what tests of every layer share. */
#ifndef UNDERFOOT_TESTS_SUPPORT_TEST_H
#define UNDERFOOT_TESTS_SUPPORT_TEST_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "underfoot/base/problems.h"

#define TEST(name) static void name(void **state __attribute__((unused)))

/* An empty folder under the build folder. Free the path. */
char *scratch_folder(const char *name);

void write_text_file(const char *folder, const char *name, const char *text);

/* How often a test repeats: `usual`, unless the environment has UNDERFOOT_REPEATS for a longer trial. */
int repeats(int usual);

/* Fails, showing the problems, unless one of them holds `text`. */
void assert_problem(const Problems *problems, const char *text);

/* The same for warnings. */
void assert_warning(const Problems *problems, const char *text);

/* Runs `test` in a process of its own, as a user whom permissions bind: they do not bind root.
 * Its working folder is `folder`, all of which that user owns. */
void as_plain_user(const char *folder, void (*test)(void));

/* Fails, showing the problems, if there are any. */
void assert_no_problems(const Problems *problems);

#endif
