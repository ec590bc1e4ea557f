/* Compares the broad phase with testing every pair, while bodies of many sizes move, jump, come and go. */
#include "rig.h"

#include "physics/world.h"

#include <string.h>

enum {
    COUNT = 400
};

static HkBodyId add_any_body(HkWorld *world, Random *random)
{
    float size = random_below(random, 40) == 0 ? 8 : random_between(random, 0.05f, 1.5f);
    HkBodyDef def = {.shape = random_below(random, 4) ? hk_sphere(size) : hk_box(size, 0.3f, 0.5f)};
    def.mass = (float)random_below(random, 8);
    def.position = any_vector(random, 5);
    def.velocity = any_vector(random, random_below(random, 20) ? 3 : 60);
    def.no_collisions = random_below(random, 30) == 0;
    return hk_body_new(world, &def);
}

static void assert_pairs_are_the_overlaps(const HkWorld *world)
{
    static unsigned char listed[COUNT + 2][COUNT + 2];
    memset(listed, 0, sizeof listed);
    for (int i = 0; i < world->broad_phase.pairs.count; i++) {
        const Pair *pair = &world->broad_phase.pairs.items[i];
        listed[pair->a->handle.slot][pair->b->handle.slot]++;
    }
    int wrong = 0;
    for (int i = 0; i < world->bodies.count; i++) {
        for (int j = 0; j < i; j++) {
            const Body *a = world->bodies.items[i];
            const Body *b = world->bodies.items[j];
            bool expected = can_collide(a) && can_collide(b) && !(a->fixed && b->fixed) &&
                            aabbs_overlap(&a->proxy.aabb, &b->proxy.aabb);
            wrong += listed[i][j] + listed[j][i] != expected;
        }
    }
    ck_assert_int_eq(wrong, 0);
}

static void assert_aabbs_held_the_bodies(const HkWorld *world, const vec3s *positions)
{
    int missed = 0;
    for (int i = 0; i < world->bodies.count; i++) {
        const Body *body = world->bodies.items[i];
        vec3s extent = glms_vec3_adds(body->shape.half_size, body->shape.radius);
        vec3s low = glms_vec3_sub(glms_vec3_sub(positions[i], extent), body->proxy.aabb.low);
        vec3s high = glms_vec3_sub(body->proxy.aabb.high, glms_vec3_add(positions[i], extent));
        missed += can_collide(body) && !(glms_vec3_min(low) > 0 && glms_vec3_min(high) > 0);
    }
    ck_assert_int_eq(missed, 0);
}

static bool never_collide(const HkSphere *a, const HkSphere *b, float margin, HkContact *contact)
{
    (void)a, (void)b, (void)margin, (void)contact;
    return false;
}

START_TEST(the_pairs_are_exactly_the_bodies_whose_aabbs_overlap)
{
    /* Spheres that pass through each other stay crowded, so there are enough pairs to trigger sorting. */
    HkHooks hooks = answers;
    hooks.collide_sphere_sphere = never_collide;
    HkWorld *world = world_with(&hooks, 3);
    Random random = {4};
    hk_body_set_position(add_floor(world, (HkMaterial){0}), V(0, -6, 0));
    hk_body_new(world, &(HkBodyDef){.shape = hk_plane(1, 1, 0), .position = V(-9, 0, 0)});
    HkBodyId bodies[COUNT];
    for (int i = 0; i < COUNT; i++)
        bodies[i] = add_any_body(world, &random);

    int most_pairs = 0;
    for (int step = 0; step < 150; step++) {
        size_t chosen = random_below(&random, COUNT);
        hk_body_free(bodies[chosen]);
        bodies[chosen] = add_any_body(world, &random);
        hk_body_set_position(bodies[(chosen + 1) % COUNT], any_vector(&random, 5));
        hk_body_set_mass(bodies[(chosen + 2) % COUNT], (float)(step % 2));

        vec3s positions[COUNT + 2];
        for (int i = 0; i < world->bodies.count; i++)
            positions[i] = world->bodies.items[i]->state.position;
        hk_world_step(world);
        assert_pairs_are_the_overlaps(world);
        assert_aabbs_held_the_bodies(world, positions);
        most_pairs =
            world->broad_phase.pairs.count > most_pairs ? world->broad_phase.pairs.count : most_pairs;
    }
    ck_assert_int_gt(most_pairs, 5000);
    hk_world_free(world);
}
END_TEST

SUITE(broad_phase, the_pairs_are_exactly_the_bodies_whose_aabbs_overlap)
