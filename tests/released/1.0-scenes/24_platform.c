/* Two platforms follow the same path. One is slewed, and so has a velocity that its cargo can feel; the
 * other is only put in each new place. */
#include <hooke/scene_tools.h>

enum {
    SLEWED,
    PLACED,
    PLATFORMS
};

static const char *const names[PLATFORMS] = {"slewed", "placed"};
static const HkMaterial rubber = {.static_friction = 0.9f};

static HkBodyId platforms[PLATFORMS];
static HkTrail trails[PLATFORMS];

static vec3s path(int platform, float time)
{
    const float phase = 1 - cosf(time);
    return (vec3s){{-6 + 7 * (float)platform + 2 * phase, 0.8f + 0.6f * phase * phase, 0.4f * phase}};
}

static void build(HkWorld *world)
{
    HK_BODY(world, .name = "floor", .shape = hk_plane(0, 1, 0), .material = rubber);
    for (int i = 0; i < PLATFORMS; i++) {
        const vec3s start = path(i, 0);
        platforms[i] = HK_BODY(world, .name = names[i], .shape = hk_box(1.4f, 0.12f, 1), .position = start,
                               .material = rubber, .colour = 1);
        HK_BODY(world, .name = hk_format("%s_crate", names[i]).text, .shape = hk_box(0.55f, 0.4f, 0.5f),
                .mass = 5, .position = {{start.x, start.y + 0.52f, 0}}, .material = rubber, .colour = 2);
        HK_BODY(world, .name = hk_format("%s_parcel", names[i]).text, .shape = hk_box(0.35f, 0.2f, 0.3f),
                .mass = 1, .position = {{start.x, start.y + 1.12f, 0}}, .orientation = hk_turn(0, 1, 0, 30),
                .material = rubber, .colour = 3);
    }
}

static void step(HkWorld *world, float time)
{
    const float dt = hk_world_settings(world).dt;
    hk_body_slew(platforms[SLEWED], path(SLEWED, time + dt), dt);
    hk_body_set_position(platforms[PLACED], path(PLACED, time));
    for (int i = 0; i < PLATFORMS; i++)
        hk_trail_extend(&trails[i], hk_body_position(platforms[i]));
}

static void annotate(const HkWorld *world, float time, HkSketch *sketch)
{
    for (int i = 0; i < PLATFORMS; i++) {
        hk_sketch_trail(sketch, &trails[i]);
        hk_sketch_caption(sketch, platforms[i], 1.9f, names[i]);
    }
}

const HkScene hk_scene = {
    .number = 24,
    .title = "A moving platform",
    .sheet = 8,
    .look_for =
        "Both platforms move alike, but only the slewed one carries its cargo along. The other has no "
        "velocity for friction to act on, and slips out from underneath.",
    .camera = {.eye = {{0, 4.5f, 12.8f}}, .target = {{0, 2.4f, 0}}},
    .picture_time = 2.4f,
    .duration = 6.3f,
    .comparison = {.tolerance = 0.05f, .horizon = 1},
    .build = build,
    .step = step,
    .sketch = annotate,
};
