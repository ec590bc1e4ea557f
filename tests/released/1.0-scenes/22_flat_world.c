/* A two-dimensional world: every body has a plane joint, and three have a motor switched on.
 *
 * The boxes start tilted, off the plane and moving across it, all of which the joint must undo. */
#include <hooke/scene_tools.h>

enum {
    ROWS = 5,
    COLUMNS = 2
};

static const HkMaterial wood = {.static_friction = 0.5f};

static HkBodyId cart, lift, paddle;

static void add_pile(HkWorld *world)
{
    for (int row = 0; row < ROWS; row++)
        for (int i = 0; i < COLUMNS; i++)
            hk_plane_joint_add(HK_BODY(
                world, .name = hk_format("box%d_%d", row, i).text, .shape = hk_box(0.45f, 0.45f, 0.45f),
                .mass = 0.5f, .position = {{1.5f + 1.1f * i, 0.6f + 1.1f * row, 0.5f * i - 0.3f}},
                .velocity = {{0, 0, 2 - row}}, .orientation = hk_turn(2, 1 - 2 * i, 0.3f, 20),
                .angular_velocity = {{2, -1, 0}}, .material = wood));
}

static void build(HkWorld *world)
{
    HK_BODY(world, .name = "floor", .shape = hk_plane(0, 1, 0), .material = wood);
    add_pile(world);

    /* Upside down: no turn about z is nearer to that than any other. */
    hk_plane_joint_add(HK_BODY(world, .name = "flipped", .shape = hk_box(0.3f, 0.3f, 0.3f), .mass = 1,
                               .position = {{-7.5f, 0.3f, 0}}, .orientation = {.x = 1}, .material = wood));

    /* 12 N on 8 kg: it takes two seconds to reach its 3 m/s. */
    cart = HK_BODY(world, .name = "cart", .shape = hk_box(1, 0.5f, 0.6f), .mass = 8,
                   .position = {{-6, 0.5f, 0}});
    hk_plane_joint_add(cart);
    hk_plane_joint_set_motor(cart, HK_MOTOR_X, 3, 12);

    /* Its weight is 29 N, so the motor has little to spare. */
    lift = HK_BODY(world, .name = "lift", .shape = hk_box(0.8f, 0.15f, 0.6f), .mass = 3,
                   .position = {{-7, 2.5f, 0}});
    hk_plane_joint_add(lift);
    hk_plane_joint_set_motor(lift, HK_MOTOR_Y, 0.8f, 32);

    /* A motor with the target 0 is a brake: here it holds the paddle up. */
    paddle = HK_BODY(world, .name = "paddle", .shape = hk_box(1.3f, 0.12f, 0.4f), .mass = 4,
                     .position = {{-2.5f, 4.2f, 0}});
    hk_plane_joint_add(paddle);
    hk_plane_joint_set_motor(paddle, HK_MOTOR_Y, 0, 1000);
    hk_plane_joint_set_motor(paddle, HK_MOTOR_ANGLE, -2, 4);
}

static void annotate(const HkWorld *world, float time, HkSketch *sketch)
{
    hk_sketch_caption(sketch, cart, 1, hk_format("x motor: %.1f m/s", (double)hk_body_velocity(cart).x).text);
    hk_sketch_caption(sketch, lift, 0.7f,
                      hk_format("y motor: %.1f m/s", (double)hk_body_velocity(lift).y).text);
    hk_sketch_caption(sketch, paddle, 1.7f,
                      hk_format("angle motor: %.1f rad/s", (double)hk_body_angular_velocity(paddle).z).text);
}

const HkScene hk_scene = {
    .number = 22,
    .title = "A flat world",
    .sheet = 8,
    .look_for =
        "The boxes straighten at once and stay in one plane, even when the cart rams them. Each motor "
        "gathers speed gradually, up to its target: 3 m/s, 0.8 m/s and -2 rad/s.",
    .camera = {.eye = {{1, 4.5f, 13}}, .target = {{-1.2f, 2.9f, 0}}},
    .picture_time = 3.8f,
    .duration = 5,
    .comparison = {.tolerance = 0.1f, .horizon = 2.9f},
    .build = build,
    .sketch = annotate,
};
