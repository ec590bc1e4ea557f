/* Balls meet turned boxes in each of the four ways: at a face, an edge, a corner, and from inside. */
#include <hooke/scene_tools.h>

enum {
    FACE,
    EDGE,
    CORNER,
    INSIDE,
    CASES
};

static const char *const names[CASES] = {"face", "edge", "corner", "inside"};

static HkBodyId boxes[CASES], balls[CASES];
static HkTrail trails[CASES];

/* `aim` is a point in the box's own axes; the ball starts `height` metres above it. */
static void add_case(HkWorld *world, int which, HkQuat turn, vec3s aim, float height)
{
    boxes[which] =
        HK_BODY(world, .name = hk_format("box_%s", names[which]).text, .shape = hk_box(1.2f, 0.6f, 0.9f),
                .position = {{4.2f * which - 6.3f, 1.7f, 0}}, .orientation = turn, .colour = which + 1);
    vec3s start = hk_body_local_to_world(boxes[which], aim);
    start.y += height;
    balls[which] =
        HK_BODY(world, .name = hk_format("ball_%s", names[which]).text, .shape = hk_sphere(0.35f), .mass = 2,
                .position = start, .material = {.restitution = 0.7f}, .colour = which + 1);
}

static void build(HkWorld *world)
{
    HK_BODY(world, .name = "floor", .shape = hk_plane(0, 1, 0));
    add_case(world, FACE, hk_turn(1, 2, 2, 16), (vec3s){{0.7f, 0.6f, -0.2f}}, 4);
    add_case(world, EDGE, hk_turn(-1, 1, 4, -40), (vec3s){{-1.28f, 0.56f, 0.2f}}, 3.5f);
    add_case(world, CORNER, hk_turn(-3, -1, 3, 50), (vec3s){{1.23f, 0.55f, 0.94f}}, 3.2f);
    add_case(world, INSIDE, quat_multiply(hk_turn(-2, 2, 1, 25), hk_turn(0, 1, 0, 180)),
             (vec3s){{0.85f, 0.1f, -0.75f}}, 0);
}

static void step(HkWorld *world, float time)
{
    for (int i = 0; i < CASES; i++)
        hk_trail_extend(&trails[i], hk_body_position(balls[i]));
}

static void annotate(const HkWorld *world, float time, HkSketch *sketch)
{
    for (int i = 0; i < CASES; i++) {
        hk_sketch_trail(sketch, &trails[i]);
        hk_sketch_caption(sketch, boxes[i], -2.3f, names[i]);
    }
}

const HkScene hk_scene = {
    .number = 10,
    .title = "Spheres among boxes",
    .sheet = 4,
    .look_for = "Three balls bounce off a face, an edge and a corner. The fourth starts inside its box, and "
                "leaves by the nearest face: the one toward you.",
    .camera = {.eye = {{0, 6, 14.5f}}, .target = {{0, 3.1f, 0}}},
    .picture_time = 1.35f,
    .duration = 3,
    .comparison = {.tolerance = 0.05f, .horizon = 1.6f},
    .build = build,
    .step = step,
    .sketch = annotate,
};
