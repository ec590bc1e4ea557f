/* A user's game for release 1.1, with joints, the new shapes and soft bodies. */
#include <hooke/scene_tools.h>

static HkLinkId hinge;
static HkSoftBodyId flag;
static float speed;

static void build(HkWorld *world)
{
    speed = hk_knob("speed", "rad/s", 1, 0, 5);
    const HkMaterial rough = {.static_friction = 0.6f};
    const float heights[] = {0.4f, 0, 0.4f, 0.4f, 0, 0.4f, 0.4f, 0, 0.4f};
    HK_BODY(world, .name = "ground", .shape = hk_terrain(world, heights, 3, 3, 6), .material = rough);

    const vec3s corners[] = {{{0, 0, 0}}, {{1, 0, 0}}, {{0, 1, 0}}, {{0, 0, 1}}};
    const HkPart parts[] = {{hk_capsule(0.1f, 0.8f)}, {hk_sphere(0.25f), {{0, -0.9f, 0}}}};
    HK_BODY(world, .name = "rock", .shape = hk_hull(world, corners, 4), .mass = 2, .position = {{2, 0.3f, 0}},
            .material = rough);
    HkBodyId post = HK_BODY(world, .name = "post", .shape = hk_cylinder(world, 0.1f, 1.5f), .position = {{0, 1.5f, -1}});
    HkBodyId club = HK_BODY(world, .name = "club", .shape = hk_compound(world, parts, 2), .mass = 3,
                            .position = {{0, 2, 0}});
    hinge = hk_hinge_new(post, club, (vec3s){{0, 2.8f, 0}}, (vec3s){{0, 0, 1}});
    hk_joint_set_limits(hinge, -1, 1);
    hk_joint_set_motor(hinge, speed, 100);

    flag = hk_cloth_new(world, &(HkClothDef){.name = "flag", .corner = {{-4, 3, 0}}, .across = {{1, 0, 0}},
                                             .along = {{0, -0.8f, 0.3f}}, .columns = 4, .rows = 4, .mass = 1});
    hk_particle_pin(flag, 0);
    hk_particle_pin(flag, 3);
}

static void step(HkWorld *world, float time)
{
    if (hk_key_was_pressed(HK_KEY_SPACE))
        hk_joint_set_motor(hinge, -speed, 100);
    hk_soft_body_apply_wind(flag, (vec3s){{0, 0, 1}});
    if (time > 0.999f && time < 1.001f)
        printf("The hinge is at %.1f rad.\n", (double)hk_joint_angle(hinge));
}

static void draw(const HkWorld *world, float time, HkSketch *sketch)
{
    hk_sketch_text(sketch, HK_TOP_LEFT, hk_format("%.2f rad", (double)hk_joint_angle(hinge)).text);
}

const HkScene hk_scene = {
    .number = 91, .title = "Released", .sheet = 10, .also_uses = {11, 12},
    .camera = {.eye = {{0, 3, 10}}, .target = {{0, 2, 0}}}, .picture_time = 1, .duration = 1.5f,
    .comparison = {.tolerance = 0.05f, .horizon = 1.5f},
    .build = build, .step = step, .sketch = draw, .is_game = true,
};
