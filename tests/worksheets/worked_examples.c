/* Looks for numbers in the text of a worked example. */
#include "worked_examples.h"

/* The text of the worked example that is being checked. */
static const char *example;

void begin_example(const char *task)
{
    example = strstr(task_text(task), "### A worked number");
    ck_assert_msg(example != NULL, "task %s has no worked number", task);
}

void begin_example_at(int sheet, const char *words)
{
    example = strstr(page_text(sheet), words);
    ck_assert_msg(example != NULL, "sheet %d does not say \"%s\"", sheet, words);
}

/* The number as the text shows it, without tiny rounding errors or a negative zero. */
static double shown(float number)
{
    return fabsf(number) < 1e-5f ? 0 : (double)number;
}

void assert_states(float number)
{
    const bool found = strstr(example, path_of("$%.4g$", shown(number)).text) ||
                       strstr(example, path_of("= %.4g$", shown(number)).text);
    ck_assert_msg(found, "no %g in:\n%.1500s", shown(number), example);
}

void assert_states_vector(vec3s v)
{
    ASSERT_HAS(example, path_of("(%.4g, %.4g, %.4g)", shown(v.x), shown(v.y), shown(v.z)).text);
}

void assert_states_quaternion(HkQuat q)
{
    ASSERT_HAS(example,
               path_of("(%.4g, %.4g, %.4g, %.4g)", shown(q.x), shown(q.y), shown(q.z), shown(q.w)).text);
}

void assert_example_says(const char *words)
{
    ASSERT_HAS(example, words);
}
