/* Three weightless boxes of 1 x 2 x 3 m, each spun very nearly about one of its own axes. */
#include <hooke/scene_tools.h>

enum {
    BOXES = 3
};

static const struct {
    const char *name;
    const char *caption;
    vec3s half_size;
} exhibits[BOXES] = {
    {"longest", "longest axis: steady", {{0.5f, 1.5f, 1}}},
    {"middle", "middle axis: flips", {{0.5f, 1, 1.5f}}},
    {"shortest", "shortest axis: steady", {{1, 0.5f, 1.5f}}},
};

static HkBodyId boxes[BOXES];
static HkTrail trails[BOXES];

static void build(HkWorld *world)
{
    hk_world_set_gravity(world, glms_vec3_zero());
    HK_BODY(world, .name = "floor", .shape = hk_plane(0, 1, 0));
    for (int i = 0; i < BOXES; i++)
        boxes[i] =
            HK_BODY(world, .name = exhibits[i].name, .shape = {HK_BOX, .half_size = exhibits[i].half_size},
                    .mass = 3, .position = {{5.5f * (i - 1), 3, 0}}, .angular_velocity = {{0.1f, 5, 0.1f}});
}

/* A point on the axis that was upright at the start, a little beyond the box. */
static vec3s pole_of(int box)
{
    return hk_body_local_to_world(boxes[box], (vec3s){{0, 2.1f, 0}});
}

static void step(HkWorld *world, float time)
{
    for (int i = 0; i < BOXES; i++)
        hk_trail_extend(&trails[i], pole_of(i));
}

static void annotate(const HkWorld *world, float time, HkSketch *sketch)
{
    for (int i = 0; i < BOXES; i++) {
        const HkBody box = hk_body_state(boxes[i]);
        hk_sketch_vector(sketch, box.position, glms_vec3_normalize(angular_momentum(&box)), 3.2f);
        hk_sketch_line(sketch, box.position, pole_of(i));
        hk_sketch_trail(sketch, &trails[i]);
        hk_sketch_caption(sketch, boxes[i], -3.4f, exhibits[i].caption);
    }
}

const HkScene hk_scene = {
    .number = 15,
    .title = "The tumbling box",
    .sheet = 6,
    .look_for = "The box that spins about its middle axis turns upside down, again and again, with nothing "
                "touching it. The arrows, which show the angular momentum, never move.",
    .camera = {.eye = {{0, 5.5f, 13}}, .target = {{0, 2.9f, 0}}},
    .picture_time = 2.3f,
    .duration = 10,
    .comparison = {.tolerance = 0.1f, .horizon = 4},
    .build = build,
    .step = step,
    .sketch = annotate,
};
