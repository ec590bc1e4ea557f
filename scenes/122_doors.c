/* Three equal doors, each on a hinge with two stops. One has friction too, and one has a motor. */
#include "colours.h"

#include <hooke/scene_tools.h>

enum {
    PUSHED,
    RUSTY,
    DRIVEN,
    DOORS
};

static const float WIDTH = 0.9f;        /* m */
static const float STOP_DEGREES = 110;  /* the other stop is at 0 */
static const float MOTOR_SPEED = 1.5f;  /* rad/s */
static const float CLOSING_TIME = 2.5f; /* s, when the motor is reversed */

static HkBodyId doors[DOORS];
static HkLinkId hinges[DOORS];
static float max_torque; /* N m */

static float hinge_x(int door)
{
    return 1.9f * (float)(door - 1) - WIDTH / 2;
}

static void add_door(HkWorld *world, int door, const char *name, int colour)
{
    const float x = hinge_x(door);
    const HkShape post_shape = hk_box(0.04f, 1.05f, 0.04f);
    const HkBodyId post =
        HK_BODY(world, .name = "post", .shape = post_shape, .position = {{x - 0.06f, 1.05f, -0.06f}});
    HK_BODY(world, .name = "frame", .shape = post_shape, .position = {{x + WIDTH + 0.06f, 1.05f, -0.06f}},
            .no_collisions = true);
    HK_BODY(world, .name = "frame", .shape = hk_box(WIDTH / 2 + 0.1f, 0.04f, 0.04f),
            .position = {{x + WIDTH / 2, 2.14f, -0.06f}}, .no_collisions = true);
    doors[door] = HK_BODY(world, .name = name, .shape = hk_box(WIDTH / 2, 1, 0.025f), .mass = 20,
                          .position = {{x + WIDTH / 2, 1.07f, 0}}, .colour = colour);

    /* The axis points down, so that a positive angle opens the door toward the camera. */
    hinges[door] = hk_hinge_new(post, doors[door], (vec3s){{x, 1.07f, 0}}, (vec3s){{0, -1, 0}});
    hk_joint_set_limits(hinges[door], 0, glm_rad(STOP_DEGREES));
}

static void build(HkWorld *world)
{
    HK_BODY(world, .name = "floor", .shape = hk_plane(0, 1, 0));
    add_door(world, PUSHED, "pushed", AMBER);
    add_door(world, RUSTY, "rusty", LIGHT_BLUE);
    add_door(world, DRIVEN, "driven", GREEN);

    const vec3s push = {{0, 0, hk_knob("push", "N s", 18, 0, 200)}}, handle = {{0.35f, 0, 0}};
    hk_body_apply_impulse_at(doors[PUSHED], push, handle);
    hk_body_apply_impulse_at(doors[RUSTY], push, handle);
    hk_joint_set_friction(hinges[RUSTY], hk_knob("friction", "N m", 25, 0, 100));
    max_torque = hk_knob("max_torque", "N m", 10, 0, 100);
}

static void run_the_motor(HkWorld *world, float time)
{
    hk_joint_set_motor(hinges[DRIVEN], time < CLOSING_TIME ? MOTOR_SPEED : -MOTOR_SPEED, max_torque);
}

static vec3s on_the_floor(int door, float degrees)
{
    return (vec3s){{hinge_x(door) + WIDTH * cosf(glm_rad(degrees)), 0, WIDTH * sinf(glm_rad(degrees))}};
}

/* The slice of the floor between the two stops. */
static void sketch_range(HkSketch *sketch, int door)
{
    const int pieces = 11;
    const vec3s pivot = {{hinge_x(door), 0, 0}};
    vec3s last = pivot;
    for (int i = 0; i <= pieces; i++) {
        const vec3s next = on_the_floor(door, STOP_DEGREES * (float)i / (float)pieces);
        hk_sketch_line(sketch, last, next);
        last = next;
    }
    hk_sketch_line(sketch, last, pivot);
}

static void annotate(const HkWorld *world, float time, HkSketch *sketch)
{
    for (int door = 0; door < DOORS; door++) {
        const double degrees = round((double)glm_deg(hk_joint_angle(hinges[door]))) + 0.0; /* never -0 */
        sketch_range(sketch, door);
        hk_sketch_label(sketch, (vec3s){{hinge_x(door) + WIDTH / 2, 2.38f, 0}},
                        hk_format("%s: %.0f°", hk_body_name(doors[door]), degrees).text);
    }
}

const HkScene hk_scene = {
    .number = 122,
    .title = "Three doors",
    .sheet = 10,
    .look_for = "The pushed door stops dead at 110 degrees, and the rusty one long before that. The driven "
                "door gathers speed, waits at its stop, and closes again.",
    .camera = {.eye = {{1.3f, 3.1f, 5.3f}}, .target = {{0, 1.1f, 0.2f}}},
    .picture_time = 1.1f,
    .duration = 5,
    .comparison = {.tolerance = 0.03f, .horizon = 5},
    .build = build,
    .step = run_the_motor,
    .sketch = annotate,
};
