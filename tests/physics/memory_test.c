/* The engine's use of memory. The linker sends every allocation through this file (see suite.mk). */
#include "joint_rig.h"
#include "shape_rig.h"
#include "soft_rig.h"

#include "physics/world.h"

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

/* Runs the world with only so many allocations, checks that it recovers, and frees it. */
static bool warns_when_starved(HkWorld *world, int allowed, double seconds)
{
    allocations_allowed = allocations + allowed;
    run_for(world, seconds);
    allocations_allowed = LONG_MAX;
    bool warned = strstr(hk_world_last_message(world), "memory ran out") != NULL;
    run_for(world, 0.1);
    ck_assert(isfinite(total_energy(world)));
    hk_world_free(world);
    return warned;
}

START_TEST(running_out_of_memory_in_a_step_is_reported_and_survived)
{
    int warnings = 0;
    for (int allowed = 0; allowed < 14; allowed++) {
        HkWorld *world = new_world(8);
        allow_sleep(world);
        add_playground(world, 8);
        hk_world_on_message(world, NULL, NULL); /* Check itself allocates */
        warnings += warns_when_starved(world, allowed, 0.6);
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

START_TEST(only_the_first_step_allocates_for_soft_bodies)
{
    HkWorld *world = soft_world();
    add_floor(world, ROUGH);
    add_ball(world, V(0, 3, 0), 2, ROUGH);
    add_soft_playground(world);
    hk_world_step(world);
    long when_warm = allocations;
    run_for(world, 2);
    long at_end = allocations;
    ck_assert_int_eq(at_end, when_warm);
    hk_world_free(world);
}
END_TEST

static HkSoftBodyId add_soft_body(HkWorld *world, int kind)
{
    if (kind == 0)
        return hk_chain_new(world, &(HkChainDef){.to = V(9, 0, 0), .particles = 12, .mass = 1});
    return kind == 1 ? add_square_cloth(world, V(0, 1, 0), 4, 1) : add_jelly(world, V(0, 1, 0));
}

/* Each allocation fails in turn, until there is none left to fail. */
START_TEST(a_soft_body_is_refused_when_memory_runs_out)
{
    for (int kind = 0; kind < 3; kind++) {
        HkWorld *world = soft_world();
        hk_world_on_message(world, NULL, NULL);
        HkSoftBodyId soft = {0};
        int allowed = 0;
        for (; !hk_soft_body_is_valid(soft); allowed++) {
            allocations_allowed = allocations + allowed;
            soft = add_soft_body(world, kind);
            allocations_allowed = LONG_MAX;
            ck_assert_ptr_nonnull(strstr(hk_world_last_message(world), "memory has run out"));
            hk_world_step(world);
        }
        ck_assert_int_gt(allowed, 8);
        ck_assert_int_eq(soft.id, 1);
        ck_assert_double_gt(top_speed_of(soft), 0);
        hk_world_free(world);
    }
}
END_TEST

START_TEST(soft_bodies_survive_running_out_of_memory_in_a_step)
{
    int warnings = 0;
    for (int allowed = 0; allowed < 8; allowed++) {
        HkWorld *world = soft_world();
        hk_world_on_message(world, NULL, NULL);
        add_floor(world, ROUGH);
        add_ball(world, V(0, 1.3f, 0), 2, ROUGH);
        add_pivot(world, V(0, 0, 0));
        hk_world_step(world); /* so that the allocations that fail are those of the soft bodies */
        add_soft_playground(world);
        warnings += warns_when_starved(world, allowed, 0.1);
    }
    ck_assert_int_gt(warnings, 4);
}
END_TEST

START_TEST(a_heap_of_compounds_on_a_mesh_allocates_only_in_the_first_step)
{
    HkWorld *world = convex_world();
    add_shape_playground(world);
    hk_world_step(world);
    long when_warm = allocations;
    run_for(world, 2);
    long at_end = allocations;
    ck_assert_int_eq(at_end, when_warm);
    hk_world_free(world);
}
END_TEST

START_TEST(compounds_and_meshes_survive_running_out_of_memory_in_a_step)
{
    int warnings = 0;
    for (int allowed = 0; allowed < 30; allowed += 2) {
        HkWorld *world = convex_world();
        add_shape_playground(world);
        hk_world_on_message(world, NULL, NULL);
        warnings += warns_when_starved(world, allowed, 0.2);
    }
    ck_assert_int_gt(warnings, 5);
}
END_TEST

static HkShape make_model(HkWorld *world, int which, HkShape wheel)
{
    const vec3s corners[] = {V(0, 0, 0), V(0, 0, 1), V(1, 0, 0), V(0, 1, 0)};
    switch (which) {
    case 0:
        return hk_hull(world, corners, 4);
    case 1:
        return hk_cylinder(world, 1, 1);
    case 2:
        return hk_compound(world, &(HkPart){.shape = wheel}, 1);
    case 3:
        return hk_mesh(world, corners, 4, (int[]){0, 1, 2}, 1);
    default:
        return hk_terrain(world, (float[]){0, 1, 2, 3}, 2, 2, 1);
    }
}

/* Each allocation fails in turn. The sanitizers find whatever a refusal leaks. */
START_TEST(a_shape_is_refused_when_memory_runs_out)
{
    for (int which = 0; which < 5; which++) {
        HkWorld *world = convex_world();
        HkShape wheel = hk_cylinder(world, 1, 1), shape;
        hk_world_on_message(world, NULL, NULL);
        int allowed = 0;
        for (;; allowed++) {
            allocations_allowed = allocations + allowed;
            shape = make_model(world, which, wheel);
            allocations_allowed = LONG_MAX;
            if (hk_shape_is_valid(world, shape))
                break;
            ck_assert_ptr_nonnull(strstr(hk_world_last_message(world), "memory has run out"));
        }
        ck_assert_int_ge(allowed, 3);
        ck_assert(hk_body_is_valid(ADD(world, .shape = shape)));
        hk_world_free(world);
    }
}
END_TEST

START_TEST(a_game_that_makes_and_frees_shapes_keeps_none_of_them)
{
    HkWorld *world = convex_world();
    add_floor(world, GRIPPY);
    for (int round = 0; round < 20; round++) {
        HkShape wheel = hk_cylinder(world, 0.5f, 0.2f);
        HkShape cart = hk_compound(world, (HkPart[]){{.shape = wheel}, {wheel, .position = V(1, 0, 0)}}, 2);
        HkBodyId body = ADD(world, .shape = cart, .mass = 1, .position = V(0, 0.2f, 0));
        ck_assert(hk_shape_free(world, wheel) && hk_shape_free(world, cart));
        run_for(world, 0.05);
        ck_assert_int_eq(world->models.all.count, 2);
        hk_body_free(body);
        ck_assert_int_eq(world->models.all.count, 0);
    }
    hk_world_free(world);
}
END_TEST

SUITE(memory, a_heap_of_compounds_on_a_mesh_allocates_only_in_the_first_step,
      compounds_and_meshes_survive_running_out_of_memory_in_a_step, a_shape_is_refused_when_memory_runs_out,
      a_game_that_makes_and_frees_shapes_keeps_none_of_them, only_the_first_step_allocates_for_soft_bodies,
      a_soft_body_is_refused_when_memory_runs_out, soft_bodies_survive_running_out_of_memory_in_a_step,
      only_the_first_step_allocates, a_joint_is_refused_when_memory_runs_out_and_its_steps_allocate_nothing,
      a_plane_joint_is_refused_when_memory_runs_out, running_out_of_memory_in_a_step_is_reported_and_survived)
