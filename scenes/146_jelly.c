/* Two cubes of jelly. One is thrown with a spin, and the other is pressed perfectly flat and let go. */
#include "colours.h"

#include <hooke/scene_tools.h>

static const float PRESS_HEIGHT = 1.6f;   /* m */
static const float PRESS_SPEED = 1;       /* m/s */
static const float RELEASE_TIME = 0.601f; /* s; it lies between two steps */
static const HkMaterial rough = {.static_friction = 0.5f};

static HkSoftBodyId tumbler, pancake;

static vec3s mean_position(HkSoftBodyId soft)
{
    const int count = hk_soft_body_particle_count(soft);
    vec3s sum = glms_vec3_zero();
    for (int i = 0; i < count; i++)
        sum = glms_vec3_add(sum, hk_particle_position(soft, i));
    return glms_vec3_divs(sum, (float)count);
}

static HkSoftBodyId add_jelly(HkWorld *world, HkSolidDef jelly, const char *name, vec3s position, int colour)
{
    jelly.name = name;
    jelly.position = position;
    jelly.colour = colour;
    return hk_solid_new(world, &jelly);
}

static void throw_with_spin(HkSoftBodyId soft, vec3s velocity, vec3s spin)
{
    const vec3s centre = mean_position(soft);
    for (int i = 0; i < hk_soft_body_particle_count(soft); i++) {
        const vec3s offset = glms_vec3_sub(hk_particle_position(soft, i), centre);
        hk_particle_set_velocity(soft, i, glms_vec3_add(velocity, glms_vec3_cross(spin, offset)));
    }
}

static void build(HkWorld *world)
{
    HkSolidDef jelly = {
        .half_size = {{0.5f, 0.5f, 0.5f}}, .cells = {3, 3, 3}, .density = 1000, .material = rough};
    jelly.youngs_modulus = hk_knob("modulus", "Pa", 1e5f, 2e4f, 5e6f);
    jelly.poissons_ratio = hk_knob("poisson", "", 0.4f, 0, 0.48f);
    jelly.damping_time = hk_knob("damping_time", "s", 0.02f, 0, 0.1f);

    HK_BODY(world, .name = "floor", .shape = hk_plane(0, 1, 0), .material = rough);
    tumbler = add_jelly(world, jelly, "tumbler", (vec3s){{-2.2f, 2.2f, 0}}, GREEN);
    throw_with_spin(tumbler, (vec3s){{0.8f, 0, 0}}, (vec3s){{0.4f, 0.8f, -2}});
    pancake = add_jelly(world, jelly, "pancake", (vec3s){{1.5f, PRESS_HEIGHT, 0}}, PINK);
}

static void press(HkWorld *world, float time)
{
    const float travel = PRESS_SPEED * hk_world_settings(world).dt;
    for (int i = 0; i < hk_soft_body_particle_count(pancake); i++) {
        vec3s target = hk_particle_position(pancake, i);
        target.y = glm_clamp(PRESS_HEIGHT, target.y - travel, target.y + travel);
        if (time < RELEASE_TIME)
            hk_particle_move_pin(pancake, i, target);
        else
            hk_particle_release(pancake, i);
    }
}

static void annotate(const HkWorld *world, float time, HkSketch *sketch)
{
    const vec3s above = {{0, 0.95f, 0}};
    hk_sketch_label(sketch, glms_vec3_add(mean_position(tumbler), above), "tumbler");
    hk_sketch_label(sketch, glms_vec3_add(mean_position(pancake), above), "pancake");
}

const HkScene hk_scene = {
    .number = 146,
    .title = "Jelly",
    .sheet = 12,
    .look_for =
        "The tumbler keeps its shape while it spins, squashes when it lands, and wobbles. The pancake "
        "is pressed perfectly flat, and springs back into a cube.",
    .camera = {.eye = {{0.9f, 2.9f, 5.3f}}, .target = {{-0.1f, 1.35f, 0}}},
    .picture_time = 0.65f,
    .duration = 3,
    .comparison = {.tolerance = 0.05f, .horizon = 3},
    .build = build,
    .step = press,
    .sketch = annotate,
};
