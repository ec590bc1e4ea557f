/* A hanging mobile. Its ropes and springs are tied off centre, so they turn what they hold. */
#include <hooke/scene_tools.h>

/* Hangs `b` by its point `on_b` straight below the point `on_a` of `a`. */
static HkAnchors place_below(HkBodyId a, vec3s on_a, HkBodyId b, vec3s on_b, float drop)
{
    vec3s knot = hk_body_local_to_world(a, on_a);
    knot.y -= drop;
    const vec3s arm = glms_vec3_sub(hk_body_local_to_world(b, on_b), hk_body_position(b));
    hk_body_set_position(b, glms_vec3_sub(knot, arm));
    return (HkAnchors){on_a, on_b};
}

static void hang_by_rope(HkBodyId a, vec3s on_a, HkBodyId b, vec3s on_b, float length)
{
    const HkAnchors anchors = place_below(a, on_a, b, on_b, length);
    hk_link_set_anchors(hk_rope_new(a, b, length), anchors);
}

static void hang_by_spring(HkBodyId a, vec3s on_a, HkBodyId b, vec3s on_b, float length)
{
    const HkAnchors anchors = place_below(a, on_a, b, on_b, length);
    hk_link_set_anchors(hk_spring_new(a, b, (HkSpring){.rest_length = length, .stiffness = 60, .damping = 2}),
                        anchors);
}

static void build(HkWorld *world)
{
    hk_world_set_damping(world, 0.6f);
    HK_BODY(world, .name = "floor", .shape = hk_plane(0, 1, 0));
    const HkBodyId hook =
        HK_BODY(world, .name = "hook", .shape = hk_sphere(0.15f), .position = {{0, 8.6f, 0}});
    const HkBodyId long_bar = HK_BODY(world, .name = "long_bar", .shape = hk_box(3, 0.12f, 0.15f), .mass = 2,
                                      .orientation = hk_turn(0, 1, 0, 15));
    const HkBodyId short_bar =
        HK_BODY(world, .name = "short_bar", .shape = hk_box(1.6f, 0.12f, 0.15f), .mass = 1.5f,
                .orientation = hk_turn(0, 1, 0, -30), .angular_velocity = {{0, 0.6f, 0}});
    const HkBodyId block = HK_BODY(world, .name = "block", .shape = hk_box(0.7f, 0.5f, 0.4f), .mass = 4,
                                   .orientation = hk_turn(1, 2, 1, 30));
    const HkBodyId ball = HK_BODY(world, .name = "ball", .shape = hk_sphere(0.45f), .mass = 1.25f);
    const HkBodyId plate =
        HK_BODY(world, .name = "plate", .shape = hk_box(0.55f, 0.55f, 0.08f), .mass = 1.25f);

    /* Each bar carries equal weights at its ends, and hangs from two ropes that meet above it. */
    hk_body_set_position(long_bar, (vec3s){{0, 7, 0}});
    for (int side = -1; side <= 1; side += 2)
        hk_link_set_anchors(hk_rope_new(hook, long_bar, 2),
                            (HkAnchors){.on_b = {{1.2f * (float)side, 0, 0}}});
    hang_by_spring(long_bar, (vec3s){{-2.9f, 0, 0}}, block, (vec3s){{0.7f, 0.5f, 0.4f}}, 1.4f);
    hang_by_rope(long_bar, (vec3s){{2.9f, 0, 0}}, short_bar, (vec3s){{0, 0.12f, 0}}, 1.5f);
    hang_by_rope(short_bar, (vec3s){{-1.5f, -0.12f, 0}}, ball, (vec3s){{0, 0.45f, 0}}, 1.8f);
    hang_by_rope(short_bar, (vec3s){{1.5f, -0.12f, 0}}, plate, (vec3s){{0.55f, 0.55f, 0}}, 1.1f);
}

const HkScene hk_scene = {
    .number = 17,
    .title = "A hanging mobile",
    .sheet = 6,
    .look_for = "The bars rock and find their balance. The block and the plate hang by a corner, and swing "
                "round until their centres are straight below it.",
    .camera = {.eye = {{0.5f, 5.5f, 12.5f}}, .target = {{0.3f, 5, 0}}},
    .picture_time = 5,
    .duration = 8,
    .comparison = {.tolerance = 0.1f, .horizon = 4},
    .build = build,
};
