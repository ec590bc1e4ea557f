/* Boxes turned by the quaternion hooks of task 3.4. They are fixed, so nothing falls.
 *
 * No axis lies along x, y or z: there, most terms of a product are 0, and a wrong one goes unseen. */
#include <hooke/scene_tools.h>

enum {
    UNTURNED,
    BY_A,
    BY_B,
    A_TIMES_B,
    B_TIMES_A,
    TURNING,
    BOXES
};

static const struct {
    const char *name;
    const char *caption;
    vec3s position;
} exhibits[BOXES] = {
    {"unturned", "no turn", {{-4.5f, 5.6f, 0}}}, {"by_a", "a: 50°", {{0, 5.6f, 0}}},
    {"by_b", "b: -110°", {{4.5f, 5.6f, 0}}},     {"a_times_b", "a * b", {{-4.5f, 1.7f, 0}}},
    {"b_times_a", "b * a", {{0, 1.7f, 0}}},      {"turning", "a *= a growing turn", {{4.5f, 1.7f, 0}}},
};

static const vec3s axis_a = {{-2, 3, 1}};
static const vec3s axis_b = {{3, 1, -1}};

static HkBodyId boxes[BOXES];
static HkQuat a;

static void build(HkWorld *world)
{
    a = hk_turn(axis_a.x, axis_a.y, axis_a.z, 50);
    const HkQuat b = hk_turn(axis_b.x, axis_b.y, axis_b.z, -110);
    const HkQuat turns[BOXES] = {{.w = 1}, a, b, quat_multiply(a, b), quat_multiply(b, a), a};

    HK_BODY(world, .name = "floor", .shape = hk_plane(0, 1, 0));
    for (int i = 0; i < BOXES; i++)
        boxes[i] = HK_BODY(world, .name = exhibits[i].name, .shape = hk_box(1.1f, 0.75f, 0.45f),
                           .position = exhibits[i].position, .orientation = turns[i], .colour = i + 1);
}

static void step(HkWorld *world, float time)
{
    HkQuat turned = a;
    quat_multiply_assign(&turned, hk_turn(2, -3, 1, 60 * time));
    hk_body_set_orientation(boxes[TURNING], turned);
}

static void sketch_axis(HkSketch *sketch, vec3s centre, vec3s axis)
{
    const vec3s reach = glms_vec3_scale_as(axis, 2);
    hk_sketch_arrow(sketch, glms_vec3_sub(centre, reach), glms_vec3_add(centre, reach));
}

static void annotate(const HkWorld *world, float time, HkSketch *sketch)
{
    sketch_axis(sketch, exhibits[BY_A].position, axis_a);
    sketch_axis(sketch, exhibits[BY_B].position, axis_b);
    for (int i = 0; i < BOXES; i++)
        hk_sketch_caption(sketch, boxes[i], 1.7f, exhibits[i].caption);
}

const HkScene hk_scene = {
    .number = 1,
    .title = "Rotations",
    .sheet = 3,
    .look_for = "Every box keeps its shape, and a and b turn theirs about the arrows. The order matters: "
                "a * b and b * a differ. The last box turns steadily.",
    .camera = {.eye = {{1, 6, 13}}, .target = {{0, 4.1f, 0}}},
    .picture_time = 2,
    .duration = 6,
    .comparison = {.tolerance = 0.01f, .horizon = 6},
    .build = build,
    .step = step,
    .sketch = annotate,
};
