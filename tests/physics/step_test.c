/* What every step promises: it is repeatable, calls no hook from a later sheet, and survives wrong hooks. */
#include "rig.h"

#include <stdlib.h>

static uint64_t hash_of_run(const HkHooks *hooks, int sheet, double seconds)
{
    HkWorld *world = world_with(hooks, sheet);
    allow_sleep(world);
    add_playground(world, sheet);
    run_for(world, seconds);
    uint64_t hash = 0;
    HkBodyView body;
    for (int cursor = 0; hk_inspect_next_body(world, &cursor, &body);)
        hash = hash_bytes(hash, &body.state, sizeof body.state);
    HkContactView contact;
    for (int cursor = 0; hk_inspect_next_contact(world, &cursor, &contact);)
        hash = hash_bytes(hash, &contact, sizeof contact);
    hk_world_free(world);
    return hash;
}

START_TEST(a_run_repeats_bit_for_bit)
{
    for (int sheet = 1; sheet <= HK_LAST_SHEET; sheet++) {
        uint64_t first = hash_of_run(&answers, sheet, 3);
        /* Another world takes the freed memory, so that the second run has other addresses and leftovers. */
        HkWorld *other = new_world(HK_LAST_SHEET);
        add_playground(other, HK_LAST_SHEET);
        run_for(other, 0.1);
        ck_assert_uint_eq(hash_of_run(&answers, sheet, 3), first);
        ck_assert_uint_ne(hash_of_run(&answers, sheet, 2.5), first);
        hk_world_free(other);
    }
}
END_TEST

static void forbidden(void)
{
    abort();
}

START_TEST(no_hook_of_a_later_sheet_is_called)
{
    for (int sheet = 1; sheet < HK_LAST_SHEET; sheet++) {
        HkHooks hooks = answers;
#define FORBID(hook_sheet, name) \
    hooks.name = (hook_sheet) > sheet ? (__typeof__(hooks.name))forbidden : hooks.name;
        HK_HOOK_TABLE(FORBID)
        ck_assert_uint_eq(hash_of_run(&hooks, sheet, 2), hash_of_run(&answers, sheet, 2));
    }
}
END_TEST

static void corrupt_position(HkBody *body, float dt)
{
    integrate_position(body, dt);
    corrupt(body, sizeof *body);
}

static float corrupt_impulse(const HkContact *contact, HkBody *a, HkBody *b)
{
    float impulse = apply_collision_impulse(contact, a, b);
    corrupt(a, sizeof *a);
    corrupt(&impulse, sizeof impulse);
    return impulse;
}

static mat3s corrupt_matrix(HkQuat q)
{
    mat3s matrix = quat_get_rotation_matrix(q);
    corrupt(&matrix, sizeof matrix);
    return matrix;
}

static void corrupt_plane_box(const HkPlane *plane, const HkBox *box, float margin, HkManifold *manifold)
{
    collide_plane_box(plane, box, margin + (float)random_below(&corruption, 2), manifold);
    corrupt(manifold, sizeof *manifold);
    corrupt(&manifold->count, sizeof manifold->count);
}

static HkOverlap corrupt_overlap(const HkBox *a, const HkBox *b, vec3s axis)
{
    HkOverlap overlap = overlap_on_axis(a, b, axis);
    corrupt(&overlap, sizeof overlap);
    return overlap;
}

static float idle_impulse(const HkContact *contact, HkBody *a, HkBody *b)
{
    (void)contact, (void)a, (void)b;
    return 1;
}

/* A hang or a crash fails this test in any build. Memory errors need the sanitizers to show up. */
START_TEST(the_step_survives_hooks_that_return_anything)
{
    for (int trial = 0; trial < 48; trial++) {
        corruption = (Random){trial};
        HkHooks hooks = answers;
        if (trial % 3 == 0)
            hooks.integrate_position = corrupt_position;
        if (trial % 3 == 1)
            hooks.apply_collision_impulse = trial % 2 ? corrupt_impulse : idle_impulse;
        hooks.quat_get_rotation_matrix = corrupt_matrix;
        hooks.collide_plane_box = corrupt_plane_box;
        hooks.overlap_on_axis = corrupt_overlap;
        int sheet = 3 + trial / 3 % 6;
        uint64_t corrupted = hash_of_run(&hooks, sheet, 1.5);
        ck_assert(sheet < 6 || corrupted != hash_of_run(&answers, sheet, 1.5));
    }
}
END_TEST

SUITE(step, a_run_repeats_bit_for_bit, no_hook_of_a_later_sheet_is_called,
      the_step_survives_hooks_that_return_anything)
