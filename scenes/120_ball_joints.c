/* Three things that hang on ball joints, and a ball on a rope for comparison.
 *
 * The bar is a compound pendulum. The block turns about all three axes at once, and in the chain both bodies
 * of a joint can move. */
#include "colours.h"

#include <hooke/scene_tools.h>

enum {
    PLANKS = 4
};

static const float TOP = 4.6f;         /* m, the height from which everything hangs */
static const float BAR_X = -3.7f;      /* m */
static const float START_DEGREES = 30; /* of the bar and the bob */

static HkBodyId bar, bob, block, second_plank, last_plank;

/* The bar's period is the time between two moments at which it passes below its nail from right to left. */
static float last_side, last_passage, period;

static HkBodyId add_nail(HkWorld *world, const char *name, vec3s position)
{
    return HK_BODY(world, .name = name, .shape = hk_sphere(0.1f), .position = position,
                   .no_collisions = true);
}

/* The point that is `distance` below `top`, after a turn about `top`. */
static vec3s swung(vec3s top, HkQuat turn, float distance)
{
    return glms_vec3_add(top, glms_mat3_mulv(quat_get_rotation_matrix(turn), (vec3s){{0, -distance, 0}}));
}

static void add_bar_and_bob(HkWorld *world)
{
    const float offset = hk_knob("offset", "m", 1.5f, 0.1f, 1.5f); /* from the bar's centre to its joint */
    const HkQuat turn = hk_turn(0, 0, 1, START_DEGREES);
    const vec3s top = {{BAR_X, TOP, 0}}, in_front = {{BAR_X, TOP, 0.5f}};
    bar = HK_BODY(world, .name = "bar", .shape = hk_box(0.08f, 1.5f, 0.08f), .mass = 4,
                  .position = swung(top, turn, offset), .orientation = turn, .colour = AMBER);
    hk_ball_joint_new(add_nail(world, "nail", top), bar, top);

    bob = HK_BODY(world, .name = "bob", .shape = hk_sphere(0.18f), .mass = 1,
                  .position = swung(in_front, turn, 2), .colour = PINK);
    hk_rope_new(add_nail(world, "peg", in_front), bob, 2);
}

static void add_block(HkWorld *world)
{
    const vec3s top = {{-0.6f, TOP, 0}}, corner = {{0.45f, 0.8f, 0.3f}};
    block = HK_BODY(world, .name = "block", .shape = hk_box(corner.x, corner.y, corner.z), .mass = 6,
                    .orientation = hk_turn(1, 2, -1, 35), .angular_velocity = {{0, 4, 0}}, .colour = GREEN);
    hk_body_set_position(block, glms_vec3_sub(top, hk_body_local_to_world(block, corner)));
    hk_ball_joint_new(add_nail(world, "hook", top), block, top);
}

static void add_chain(HkWorld *world)
{
    const float length = 0.9f, end_mass = hk_knob("end_mass", "kg", 5, 0.5f, 50);
    const HkQuat turn = hk_turn(0.5f, 0.4f, 1, 45);
    const vec3s top = {{2.8f, TOP, 0}};
    last_plank = add_nail(world, "ring", top);
    for (int i = 0; i < PLANKS; i++) {
        const HkBodyId plank =
            HK_BODY(world, .name = hk_format("plank%d", i).text, .shape = hk_box(0.2f, 0.4f, 0.08f),
                    .mass = i < PLANKS - 1 ? 2 : end_mass, .orientation = turn,
                    .position = swung(top, turn, length * ((float)i + 0.5f)),
                    .colour = i < PLANKS - 1 ? LIGHT_BLUE : BLUE);
        hk_ball_joint_new(last_plank, plank, swung(top, turn, length * (float)i));
        last_plank = plank;
        second_plank = i == 1 ? plank : second_plank;
    }
}

static void build(HkWorld *world)
{
    HK_BODY(world, .name = "floor", .shape = hk_plane(0, 1, 0));
    add_bar_and_bob(world);
    add_block(world);
    add_chain(world);
}

static void time_the_bar(HkWorld *world, float time)
{
    const float side = hk_body_position(bar).x - BAR_X;
    if (last_side > 0 && side <= 0) {
        const float passage = time - hk_world_settings(world).dt * side / (side - last_side);
        period = last_passage > 0 ? passage - last_passage : 0;
        last_passage = passage;
    }
    last_side = side;
}

static void annotate(const HkWorld *world, float time, HkSketch *sketch)
{
    hk_sketch_label(sketch, hk_body_local_to_world(bar, (vec3s){{0, -1.8f, 0}}),
                    period > 0 ? hk_format("bar: period %.2f s", (double)period).text : "bar");
    hk_sketch_label(sketch, glms_vec3_add(hk_body_position(bob), (vec3s){{-0.55f, 0, 0}}), "bob");
    hk_sketch_caption(sketch, block, -1.3f, "block");
    hk_sketch_caption(sketch, last_plank, -0.75f, hk_body_name(last_plank));
    hk_sketch_label(sketch, glms_vec3_add(hk_body_position(second_plank), (vec3s){{0.9f, 0, 0}}),
                    hk_body_name(second_plank));
}

const HkScene hk_scene = {
    .number = 120,
    .title = "Ball joints",
    .sheet = 10,
    .look_for =
        "Every joint stays closed; one that opens turns red. The bar keeps in step with the bob, whose "
        "rope is two thirds as long as the bar.",
    .camera = {.eye = {{-1.2f, 3.4f, 9.4f}}, .target = {{0, 2.7f, 0}}},
    .picture_time = 5.5f,
    .duration = 8,
    .comparison = {.tolerance = 0.05f, .horizon = 3},
    .build = build,
    .step = time_the_bar,
    .sketch = annotate,
};
