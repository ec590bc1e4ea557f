/* The world that each test of the public API starts with. */
#include "fixture.h"

#include <string.h>

HkWorld *world;
int refusals, warnings;

static void count_message(HkMessageKind kind, const char *message, void *unused)
{
    (void)unused;
    ck_assert(message[0] != '\0');
    if (kind == HK_REFUSAL)
        refusals++;
    else
        warnings++;
}

void start_world(int sheet)
{
    static const HkHooks hooks = HK_LINKED_HOOKS;
    if (world != NULL)
        hk_world_free(world);
    world = hk_world_new(&hooks, sheet);
    ck_assert_ptr_nonnull(world);
    refusals = warnings = 0;
    hk_world_on_message(world, count_message, NULL);
    hk_world_set_gravity(world, glms_vec3_zero());
}

static void set_up(void)
{
    start_world(HK_LAST_SHEET);
}

static void tear_down(void)
{
    ck_assert_msg(refusals == 0, "a call was refused: %s", hk_world_last_message(world));
    hk_world_free(world);
    world = NULL;
}

TCase *world_case(Suite *suite)
{
    TCase *tests = tcase_create("world");
    tcase_add_checked_fixture(tests, set_up, tear_down);
    suite_add_tcase(suite, tests);
    return tests;
}

void set_dt(float dt)
{
    HkSettings settings = hk_world_settings(world);
    settings.dt = dt;
    ck_assert(hk_world_set_settings(world, settings));
}

void run_steps(int count)
{
    for (int i = 0; i < count; i++)
        if (!hk_world_step(world))
            ck_abort_msg("a step was refused: %s", hk_world_last_message(world));
}

HkBodyId add_floor(void)
{
    return HK_BODY(world, .name = "floor", .shape = hk_plane(0, 1, 0), .material = {.static_friction = 0.5f});
}

HkBodyId add_ball(float mass, vec3s position)
{
    return HK_BODY(world, .shape = hk_sphere(0.5f), .mass = mass, .position = position);
}

HkBodyId add_brick(vec3s position)
{
    return HK_BODY(world, .shape = hk_box(0.5f, 1, 1.5f), .mass = 6, .position = position);
}

vec3s random_vector(Random *random, float reach)
{
    vec3s vector;
    for (int i = 0; i < 3; i++)
        vector.raw[i] = random_between(random, -reach, reach);
    return vector;
}

HkQuat random_turn(Random *random)
{
    const vec3s axis = random_vector(random, 1);
    return hk_turn(axis.x, axis.y, axis.z, random_between(random, -360, 360));
}

void assert_refused(bool done, const char *call, const char *word)
{
    ck_assert_msg(!done && refusals == 1, "%s: returned %d, with %d refusals", call, done, refusals);
    ck_assert_msg(strstr(hk_world_last_message(world), word) != NULL, "%s: no \"%s\" in \"%s\"", call, word,
                  hk_world_last_message(world));
    refusals = 0;
}

void assert_near(vec3s got, vec3s expected, float tolerance, const char *what, int line)
{
    if (!(glms_vec3_distance(got, expected) <= tolerance))
        ck_abort_msg("line %d: %s is (%g, %g, %g), not (%g, %g, %g)", line, what, got.x, got.y, got.z,
                     expected.x, expected.y, expected.z);
}
