/* A winding row of dominoes. Without friction their feet slip away, and they skate instead of toppling. */
#include <hooke/scene_tools.h>

enum {
    DOMINOES = 22
};

static const float spacing = 0.75f; /* m */

static void build(HkWorld *world)
{
    HK_BODY(world, .name = "floor", .shape = hk_plane(0, 1, 0), .material = {.static_friction = 1});
    vec3s position = {{-7, 0.7f, 0}};
    for (int i = 0; i < DOMINOES; i++) {
        const float heading = 45 * cosf(0.28f * (float)i); /* degrees, from +x toward +z */
        const vec3s forward = {{cosf(glm_rad(heading)), 0, sinf(glm_rad(heading))}};
        const HkBodyId domino =
            HK_BODY(world, .name = hk_format("domino%d", i).text, .shape = hk_box(0.1f, 0.7f, 0.35f),
                    .mass = 0.8f, .position = position, .orientation = hk_turn(0, 1, 0, -heading),
                    .material = {.static_friction = 0.3f});
        if (i == 0)
            hk_body_apply_impulse_at(domino, glms_vec3_scale(forward, 0.7f), (vec3s){{0, 0.6f, 0}});
        position = glms_vec3_add(position, glms_vec3_scale(forward, spacing));
    }
}

const HkScene hk_scene = {
    .number = 20,
    .title = "Dominoes",
    .sheet = 7,
    .look_for = "Friction holds each domino's foot, so it topples onto the next. The wave runs to the end of "
                "the row, and the fallen ones come to rest, leaning on each other.",
    .camera = {.eye = {{2.5f, 5, 10.5f}}, .target = {{0.3f, 0.2f, 0}}},
    .picture_time = 2.3f,
    .duration = 6,
    .comparison = {.tolerance = 0.15f, .horizon = 1.2f},
    .build = build,
};
