/* The engine's use of memory. The linker sends every allocation through this file (see suite.mk). */
#include "joint_rig.h"

#include <limits.h>
#include <string.h>

static long allocations;
static long allocations_allowed = LONG_MAX;

void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *old, size_t size);

void *__wrap_malloc(size_t size)
{
    return allocations++ < allocations_allowed ? __real_malloc(size) : NULL;
}

void *__wrap_calloc(size_t count, size_t size)
{
    return allocations++ < allocations_allowed ? __real_calloc(count, size) : NULL;
}

void *__wrap_realloc(void *old, size_t size)
{
    return allocations++ < allocations_allowed ? __real_realloc(old, size) : NULL;
}

START_TEST(only_the_first_step_allocates)
{
    HkWorld *world = new_world(8);
    allow_sleep(world);
    add_playground(world, 8);
    for (int i = 0; i < 200; i++) {
        int layer = i / 25;
        int row = i / 5 % 5;
        vec3s place = V(10 + 1.1f * (i % 5) + 0.05f * layer, 1 + 1.2f * layer, 1.1f * row);
        (i % 3 ? add_ball : add_cube)(world, place, 1, (HkMaterial){.static_friction = 0.5f});
    }
    long at_start = allocations;
    hk_world_step(world);
    long when_warm = allocations;
    run_for(world, 4);
    long at_end = allocations;
    ck_assert_int_gt(when_warm, at_start);
    ck_assert_int_eq(at_end, when_warm);
    hk_world_free(world);
}
END_TEST

START_TEST(running_out_of_memory_in_a_step_is_reported_and_survived)
{
    int warnings = 0;
    for (int allowed = 0; allowed < 14; allowed++) {
        HkWorld *world = new_world(8);
        allow_sleep(world);
        add_playground(world, 8);
        hk_world_on_message(world, NULL, NULL); /* Check itself allocates */
        allocations_allowed = allocations + allowed;
        run_for(world, 0.6);
        allocations_allowed = LONG_MAX;
        warnings += strstr(hk_world_last_message(world), "memory ran out") != NULL;
        run_for(world, 0.1);
        ck_assert(isfinite(total_energy(world)));
        hk_world_free(world);
    }
    ck_assert_int_gt(warnings, 5);
}
END_TEST

START_TEST(a_plane_joint_is_refused_when_memory_runs_out)
{
    for (int allowed = 0; allowed < 2; allowed++) {
        HkWorld *world = new_world(8);
        HkBodyId box = add_cube(world, V(0, 0, 1), 1, (HkMaterial){0});
        hk_world_on_message(world, NULL, NULL);
        allocations_allowed = allocations + allowed;
        bool added = hk_plane_joint_add(box);
        allocations_allowed = LONG_MAX;
        ck_assert(!added && strstr(hk_world_last_message(world), "memory has run out") != NULL);
        ck_assert(hk_plane_joint_add(box));
        hk_world_step(world);
        ck_assert_float_eq(hk_body_position(box).z, 0);
        hk_world_free(world);
    }
}
END_TEST

START_TEST(a_joint_is_refused_when_memory_runs_out_and_its_steps_allocate_nothing)
{
    for (int allowed = 0; allowed < 4; allowed++) {
        HkWorld *world = with_joints(new_world(8));
        HkBodyId post = add_pivot(world, V(0, 0, 0));
        HkBodyId box = add_cube(world, V(1, 0, 0), 1, (HkMaterial){0});
        hk_world_on_message(world, NULL, NULL);
        allocations_allowed = allocations + allowed;
        HkLinkId weld = hk_weld_new(post, box, V(0, 0, 0));
        allocations_allowed = LONG_MAX;
        ck_assert(!hk_link_is_valid(weld) &&
                  strstr(hk_world_last_message(world), "memory has run out") != NULL);
        hk_world_step(world);
        ck_assert_float_lt(hk_body_velocity(box).y, -0.05f);

        add_stairs(world, (HkMaterial){.static_friction = 0.5f});
        add_jointed_ragdoll(world, V(0, 2.1f, 0), V(0, 0, 2), 1);
        hk_world_step(world);
        long when_warm = allocations;
        run_for(world, 2);
        long at_end = allocations;
        ck_assert_int_eq(at_end, when_warm);
        hk_world_free(world);
    }
}
END_TEST

SUITE(memory, only_the_first_step_allocates,
      a_joint_is_refused_when_memory_runs_out_and_its_steps_allocate_nothing,
      a_plane_joint_is_refused_when_memory_runs_out, running_out_of_memory_in_a_step_is_reported_and_survived)
