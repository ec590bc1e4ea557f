/* Bodies from 1 cm to 10 m across behave alike. Under one gravity, lengths that are s times as long go with
 * times that are sqrt(s) times as long. */
#include "rig.h"

static const HkMaterial WOOD = {.static_friction = 0.4f, .kinetic_friction = 0.3f};

/* m, the furthest that the body gets from where it is now, until it sleeps or the time is up. */
static double watch(HkWorld *world, HkBodyId body, double seconds)
{
    vec3s start = hk_body_position(body);
    double moved = 0;
    while (!hk_body_is_asleep(body) && hk_world_time(world) < seconds) {
        hk_world_step(world);
        moved = worst(moved, glms_vec3_distance(hk_body_position(body), start));
    }
    return moved;
}

START_TEST(a_jenga_tower_stands_at_its_true_size)
{
    HkWorld *world = default_world();
    add_floor(world, WOOD);
    HkBodyId top = {0};
    for (int layer = 0; layer < 18; layer++) {
        for (int i = -1; i <= 1; i++) {
            float across = 0.0255f * (float)i, height = 0.0075f + 0.015f * (float)layer;
            top = ADD(world,
                      .shape =
                          layer % 2 ? hk_box(0.0125f, 0.0075f, 0.0375f) : hk_box(0.0375f, 0.0075f, 0.0125f),
                      .mass = 0.018f, .position = layer % 2 ? V(across, height, 0) : V(0, height, across),
                      .material = WOOD);
        }
    }
    assert_within("Jenga tower of 18 layers: mm that the top moves", 1000 * watch(world, top, 10), 2);
    ck_assert(hk_body_is_asleep(top));
    hk_world_free(world);
}
END_TEST

START_TEST(ten_cubes_stand_at_any_size)
{
    enum {
        TRIALS = 16
    };
    Random random = {1};
    double moved = 0;
    for (int trial = 0; trial <= TRIALS; trial++) {
        float width = trial == TRIALS ? 0.05f : width_for(trial, TRIALS);
        HkWorld *world = default_world();
        add_floor(world, WOOD);
        HkBodyId top = {0};
        for (int i = 0; i < 10; i++) {
            vec3s off = any_vector(&random, trial % 2 ? 0.03f * width : 0);
            top = ADD(world, .shape = hk_box(width / 2, width / 2, width / 2), .mass = 700 * powf(width, 3),
                      .position = V(off.x, width * (0.5f + (float)i), off.z), .material = WOOD);
        }
        moved = worst(moved, watch(world, top, 10) / width);
        hk_world_free(world);
    }
    assert_within("towers of ten cubes of 1 cm to 10 m: % of a cube that the top moves", 100 * moved, 10);
}
END_TEST

/* A set-up is described for a width of 1 m, and built at another. It returns a result in widths. */
typedef struct Scaled {
    HkWorld *world;
    Random random;
    float width;
    float pace; /* the factor for times and speeds */
} Scaled;

static HkBodyId add_scaled_body(const Scaled *scaled, HkBodyDef def)
{
    def.shape.radius *= scaled->width;
    def.shape.half_size = glms_vec3_scale(def.shape.half_size, scaled->width);
    def.mass *= powf(scaled->width, 3);
    def.position = glms_vec3_scale(def.position, scaled->width);
    def.velocity = glms_vec3_scale(def.velocity, scaled->pace);
    def.angular_velocity = glms_vec3_divs(def.angular_velocity, scaled->pace);
    return hk_body_new(scaled->world, &def);
}

static vec3s position_after(const Scaled *scaled, HkBodyId body, double seconds)
{
    run_for(scaled->world, seconds * scaled->pace);
    return glms_vec3_divs(hk_body_position(body), scaled->width);
}

static double slide(Scaled *scaled, HkShape shape)
{
    HkBodyDef def = {.shape = shape, .mass = 1, .position = V(0, 0.5f, 0), .material = WOOD};
    def.velocity.x = random_between(&scaled->random, 3, 6);
    return position_after(scaled, add_scaled_body(scaled, def), 3).x;
}

static double slide_to_a_halt(Scaled *scaled)
{
    return slide(scaled, hk_box(0.5f, 0.5f, 0.5f));
}

static double slide_and_then_roll(Scaled *scaled)
{
    return slide(scaled, hk_sphere(0.5f));
}

static double bounce_twice(Scaled *scaled)
{
    float drop = random_between(&scaled->random, 8, 12);
    HkBodyId ball = add_scaled_body(scaled, (HkBodyDef){.shape = hk_sphere(0.5f),
                                                        .mass = 1,
                                                        .position = V(0, 0.5f + drop, 0),
                                                        .material.restitution = 0.8f});
    return position_after(scaled, ball, sqrtf(2 * drop / GRAVITY) * (1 + 2 * 0.8 + 0.8 * 0.8)).y;
}

static double topple_dominoes(Scaled *scaled)
{
    HkBodyId domino = {0};
    float spacing = random_between(&scaled->random, 1.6f, 2.4f);
    for (int i = 0; i < 8; i++)
        domino = add_scaled_body(scaled, (HkBodyDef){.shape = hk_box(0.25f, 1.6f, 0.8f),
                                                     .mass = 1,
                                                     .position = V(spacing * (float)i, 1.6f, 0),
                                                     .velocity = V(i == 0 ? 1.6f : 0, 0, 0),
                                                     .angular_velocity = V(0, 0, i == 0 ? -1 : 0),
                                                     .material = WOOD});
    while (hk_body_position(domino).y > scaled->width && hk_world_time(scaled->world) < 20 * scaled->pace)
        hk_world_step(scaled->world);
    return hk_world_time(scaled->world) / scaled->pace;
}

static double swing_into_a_crate(Scaled *scaled)
{
    float length = random_between(&scaled->random, 4, 6);
    HkBodyId pivot = add_scaled_body(
        scaled,
        (HkBodyDef){.shape = hk_sphere(0.5f), .position = V(0, length + 0.6f, 0), .no_collisions = true});
    HkBodyId bob = add_scaled_body(scaled, (HkBodyDef){.shape = hk_sphere(0.5f),
                                                       .mass = 1,
                                                       .position = V(-length, length + 0.6f, 0),
                                                       .material.restitution = 0.5f});
    hk_rope_new(pivot, bob, length * scaled->width);
    HkBodyId crate = add_scaled_body(
        scaled,
        (HkBodyDef){.shape = hk_box(1, 0.6f, 1), .mass = 2, .position = V(1.5f, 0.6f, 0), .material = WOOD});
    return position_after(scaled, crate, 4).x;
}

typedef double SetUp(Scaled *scaled);

static double result_of(SetUp *set_up, int seed, float width, bool scale_the_step)
{
    Scaled scaled = {default_world(), {seed}, width, sqrtf(width)};
    if (scale_the_step)
        set_step(scaled.world, scaled.pace / 120);
    add_floor(scaled.world, WOOD);
    double result = set_up(&scaled);
    hk_world_free(scaled.world);
    return result;
}

START_TEST(a_scaled_set_up_behaves_alike)
{
    enum {
        TRIALS = 10
    };
    SetUp *const set_ups[] = {slide_to_a_halt, slide_and_then_roll, bounce_twice, topple_dominoes,
                              swing_into_a_crate};
    double errors[2] = {0};
    for (size_t i = 0; i < sizeof set_ups / sizeof set_ups[0]; i++) {
        for (int trial = 0; trial < TRIALS; trial++) {
            double expected = result_of(set_ups[i], trial, 1, false);
            ck_assert(expected > 1 && expected < 19);
            for (int scale_the_step = 0; scale_the_step < 2; scale_the_step++) {
                double result = result_of(set_ups[i], trial, width_for(trial, TRIALS), scale_the_step);
                errors[scale_the_step] = worst(errors[scale_the_step], fabs(result / expected - 1));
            }
        }
    }
    assert_within("five set-ups from 1 cm to 10 m, with the default step: % from the result at 1 m",
                  100 * errors[0], 8);
    assert_within("the same with the step scaled too", 100 * errors[1], 2);
}
END_TEST

SUITE(scale, a_jenga_tower_stands_at_its_true_size, ten_cubes_stand_at_any_size,
      a_scaled_set_up_behaves_alike)
