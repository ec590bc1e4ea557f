/* Without motors, nothing gains energy. Heights are measured from where the bodies would come to rest. */
#include "joint_rig.h"

static const HkMaterial WOOD = {.static_friction = 0.6f, .kinetic_friction = 0.5f};

/* Both are in percent of the starting energy. */
typedef struct EnergyChange {
    double rise; /* the most by which it ever rose above its lowest earlier value */
    double loss; /* by the end */
} EnergyChange;

/* Runs the world and frees it. `resting` (J) is its energy at rest. */
static EnergyChange watch_energy(HkWorld *world, double seconds, double resting)
{
    hk_world_step(world);
    double start = steady_energy(world) - resting, lowest = start, now = start, rise = 0;
    while (hk_world_time(world) < seconds) {
        hk_world_step(world);
        now = steady_energy(world) - resting;
        lowest = fmin(lowest, now);
        rise = worst(rise, now - lowest);
    }
    hk_world_free(world);
    return (EnergyChange){100 * rise / start, 100 * (1 - now / start)};
}

START_TEST(two_boxes_on_an_anchored_rod_keep_their_energy)
{
    Random random = {1};
    double rise = 0, loss = 0;
    for (int trial = 0; trial < 20; trial++) {
        HkWorld *world = weightless_world();
        HkBodyId heavy = ADD(world, .shape = hk_box(0.2f, 0.16f, 0.1f), .mass = 25,
                             .position = V(-0.3f, 0, 0), .no_collisions = true);
        HkBodyId light = ADD(world, .shape = hk_box(0.14f, 0.04f, 0.04f), .mass = 2,
                             .position = V(0.14f, 0, 0), .no_collisions = true);
        vec3s velocity = trial == 0 ? V(0, -0.301946f, 1.194219f) : any_vector(&random, 3);
        hk_body_set_velocity(light, V(0, velocity.y, velocity.z));
        hk_body_set_angular_velocity(light, trial == 0 ? V(6.609478f, 4.430374f, 7.313994f)
                                                       : any_vector(&random, 15));
        hk_link_set_anchors(hk_rod_new(heavy, light, 0.1f), (HkAnchors){V(0.2f, 0, 0), V(-0.14f, 0, 0)});
        EnergyChange change = watch_energy(world, 10, 0);
        rise = worst(rise, change.rise);
        loss = worst(loss, change.loss);
    }
    assert_within("two boxes on an anchored rod, 10 s: % of energy regained", rise, 5);
    assert_within("the same: % of energy lost", loss, 5);
}
END_TEST

/* A ball joint is imitated by a rope of 1 cm, or by three rods at right angles. */
static void join(HkBodyId a, HkBodyId b, vec3s point, bool with_rods)
{
    HkAnchors anchors = {hk_body_world_to_local(a, point), hk_body_world_to_local(b, point)};
    if (!with_rods)
        hk_link_set_anchors(hk_rope_new(a, b, 0.01f), anchors);
    for (int axis = 0; with_rods && axis < 3; axis++) {
        HkAnchors apart = anchors;
        apart.on_a.raw[axis] += 0.3f;
        hk_link_set_anchors(hk_rod_new(a, b, 0.3f), apart);
    }
}

static void add_ragdoll(HkWorld *world, float feet, vec3s velocity, bool with_rods)
{
    static const struct {
        vec3s half_size; /* a sphere has only the first */
        float mass, x, y;
        int parent;
        float joint_x, joint_y;
    } parts[] = {
        {{{0.16f, 0.2f, 0.1f}}, 25, 0, 1.3f, -1, 0, 0},
        {{{0.15f, 0.09f, 0.1f}}, 12, 0, 0.97f, 0, 0, 1.08f},
        {{{0.11f, 0, 0}}, 5, 0, 1.65f, 0, 0, 1.52f},
        {{{0.14f, 0.04f, 0.04f}}, 2, -0.34f, 1.45f, 0, -0.18f, 1.45f},
        {{{0.14f, 0.04f, 0.04f}}, 2, 0.34f, 1.45f, 0, 0.18f, 1.45f},
        {{{0.14f, 0.035f, 0.035f}}, 1.5f, -0.66f, 1.45f, 3, -0.5f, 1.45f},
        {{{0.14f, 0.035f, 0.035f}}, 1.5f, 0.66f, 1.45f, 4, 0.5f, 1.45f},
        {{{0.06f, 0.19f, 0.06f}}, 7, -0.09f, 0.65f, 1, -0.09f, 0.86f},
        {{{0.06f, 0.19f, 0.06f}}, 7, 0.09f, 0.65f, 1, 0.09f, 0.86f},
        {{{0.05f, 0.2f, 0.05f}}, 4, -0.09f, 0.22f, 7, -0.09f, 0.44f},
        {{{0.05f, 0.2f, 0.05f}}, 4, 0.09f, 0.22f, 8, 0.09f, 0.44f},
    };
    HkBodyId bodies[sizeof parts / sizeof parts[0]];
    for (size_t i = 0; i < sizeof parts / sizeof parts[0]; i++) {
        vec3s half = parts[i].half_size;
        bodies[i] = ADD(world, .shape = half.y > 0 ? hk_box(half.x, half.y, half.z) : hk_sphere(half.x),
                        .mass = parts[i].mass, .position = V(parts[i].x, feet + parts[i].y, 0),
                        .velocity = velocity, .material = WOOD);
        if (parts[i].parent >= 0)
            join(bodies[parts[i].parent], bodies[i], V(parts[i].joint_x, feet + parts[i].joint_y, 0),
                 with_rods);
    }
}

START_TEST(a_ragdoll_that_falls_down_stairs_gains_no_energy)
{
    Random random = {2};
    double rise = 0;
    for (int trial = 0; trial < 8; trial++) {
        HkWorld *world = default_world();
        add_stairs(world, WOOD);
        add_ragdoll(world, 2.1f, glms_vec3_add(V(0, 0, 2), any_vector(&random, 0.5f)), trial % 2);
        rise = worst(rise, watch_energy(world, 4, 0).rise);
    }
    assert_within("ragdolls on stairs: % of energy regained", rise, 5);
}
END_TEST

START_TEST(a_box_that_lands_while_it_spins_gains_no_energy)
{
    const vec3s half_sizes[] = {{{0.1f, 0.2f, 0.5f}}, {{0.02f, 0.02f, 0.5f}}, {{0.2f, 0.2f, 0.2f}}};
    const float spins[] = {50, 300, 300, 1000};
    Random random = {3};
    double rise = 0;
    for (int trial = 0; trial < 48; trial++) {
        HkWorld *world = default_world();
        hk_world_on_message(world, NULL, NULL); /* the fastest ones fly off at more than the limit of speed */
        add_floor(world, WOOD);
        vec3s half = half_sizes[trial % 3];
        float angle = random_between(&random, 0, 1.4f), spin = spins[trial % 4];
        ADD(world, .shape = hk_box(half.x, half.y, half.z), .mass = 1, .position = V(0, 1, 0),
            .material = WOOD, .angular_velocity = V(spin * cosf(angle), spin * sinf(angle), 0));
        rise = worst(rise, watch_energy(world, 3, 0).rise);
    }
    assert_within("boxes dropped with a spin of up to 1,000 rad/s: % of energy regained", rise, 5);
}
END_TEST

START_TEST(bodies_that_are_thrown_into_a_pen_gain_no_energy)
{
    enum {
        TRIALS = 48,
        BODIES = 5
    };
    Random random = {4};
    double rise = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        float width = width_for(trial, TRIALS), pace = sqrtf(GRAVITY * width);
        HkMaterial material = {.restitution = (float)(trial % 3) / 2,
                               .static_friction = 0.6f * (float)(trial / 3 % 2)};
        HkWorld *world = default_world();
        add_floor(world, material);
        for (int side = 0; side < 4; side++) {
            vec3s inward = V(cosf(GLM_PI_2f * (float)side), 0, sinf(GLM_PI_2f * (float)side));
            ADD(world, .shape = hk_plane(inward.x, 0, inward.z),
                .position = glms_vec3_scale(inward, -3 * width), .material = material);
        }
        double resting = 0;
        for (int i = 0; i < BODIES; i++) {
            vec3s half = glms_vec3_scale(glms_vec3_adds(any_vector(&random, 0.25f), 0.65f), width);
            HkBodyDef def = {.shape = i % 2 ? hk_sphere(half.x) : hk_box(half.x, half.y, half.z),
                             .material = material};
            def.mass = powf(10, random_between(&random, -0.5f, 0.5f));
            def.position =
                glms_vec3_add(V(0, width * (3 + 4 * (float)i), 0), any_vector(&random, 0.3f * width));
            def.orientation = any_orientation(&random);
            def.velocity = any_vector(&random, pace);
            def.angular_velocity = any_vector(&random, 2 * pace / width);
            hk_body_new(world, &def);
            resting += def.mass * GRAVITY * (i % 2 ? half.x : glms_vec3_min(half));
        }
        rise = worst(rise, watch_energy(world, 12 * sqrtf(width), resting).rise);
    }
    assert_within("balls and boxes of 1 cm to 10 m that bounce in a pen: % of energy regained", rise, 5);
}
END_TEST

/* Releases a chain of balls, or of boxes that are tied at their ends, level with its pivot. */
static EnergyChange swing_chain(Random *random, float width, int links, bool anchored)
{
    HkWorld *world = default_world();
    float pace = sqrtf(GRAVITY * width);
    float length = width * (anchored ? random_between(random, 0.5f, 2) : random_between(random, 2, 6));
    HkBodyId previous = add_pivot(world, V(0, 0, 0));
    float x = 0, previous_lever = 0;
    double resting = 0;
    for (int i = 0; i < links; i++) {
        vec3s half = glms_vec3_scale(glms_vec3_adds(any_vector(random, 0.2f), 0.7f), width);
        float lever = anchored ? half.x : 0;
        x += previous_lever + length + lever;
        HkBodyDef def = {.shape = anchored ? hk_box(half.x, half.y, half.z) : hk_sphere(half.x),
                         .position = V(x, 0, 0),
                         .no_collisions = true};
        def.mass = powf(3, random_between(random, -1, 1));
        def.velocity = V(0, 0, random_between(random, -pace, pace));
        def.angular_velocity = V(random_between(random, -pace, pace) / width, 0, 0);
        HkBodyId body = hk_body_new(world, &def);
        HkLinkId rod = hk_rod_new(previous, body, length);
        if (anchored)
            hk_link_set_anchors(rod, (HkAnchors){V(previous_lever, 0, 0), V(-lever, 0, 0)});
        resting -= def.mass * GRAVITY * x;
        previous = body;
        previous_lever = lever;
    }
    return watch_energy(world, fmin(10, 30 * sqrtf(width)), resting);
}

START_TEST(chains_gain_no_energy_and_lose_no_more_than_in_release_1_0)
{
    /* Percent, measured by running this test on that release. Where it gained energy instead, the entry is 0.
     */
    static const double lost_in_release[] = {
        2.15, 71.99, 47.90, 40.27, 58.74, 61.99, 2.03, 71.03, 35.75, 41.70, 0.03, 50.39, 0.65, 24.83, 8.67,
        3.55, 0.01,  13.67, 0.38,  7.39,  0.00,  1.64, 0.01,  0.20,  0.40,  0.00, 0.00,  0.00, 0.00,  0.01};
    enum {
        TRIALS = sizeof lost_in_release / sizeof lost_in_release[0]
    };
    Random random = {5};
    double rise = 0, further_loss = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        EnergyChange change = swing_chain(&random, width_for(trial, TRIALS), 1 + trial % 5, trial % 2);
        rise = worst(rise, change.rise);
        further_loss = worst(further_loss, change.loss - lost_in_release[trial]);
    }
    assert_within("chains of one to five bodies of 1 cm to 10 m: % of energy regained", rise, 5);
    assert_within("the same: % of energy lost beyond what release 1.0 lost", further_loss, 0.5);
}
END_TEST

SUITE(energy, two_boxes_on_an_anchored_rod_keep_their_energy,
      a_ragdoll_that_falls_down_stairs_gains_no_energy, a_box_that_lands_while_it_spins_gains_no_energy,
      bodies_that_are_thrown_into_a_pen_gain_no_energy,
      chains_gain_no_energy_and_lose_no_more_than_in_release_1_0)
