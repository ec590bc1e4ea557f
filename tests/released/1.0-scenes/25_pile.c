/* A thousand bodies fall into a tray, and go to sleep there. Every fifth is a box. */
#include <hooke/scene_tools.h>

enum {
    SIDE = 10
};

static const HkMaterial grippy = {.static_friction = 0.5f, .rolling_resistance = 0.03f};

static void add_tray(HkWorld *world)
{
    HK_BODY(world, .name = "floor", .shape = hk_plane(0, 1, 0), .material = grippy);
    for (int i = 0; i < 4; i++) {
        const float angle = glm_rad(90 * (float)i);
        HK_BODY(world, .name = hk_format("wall%d", i).text, .shape = hk_box(5.2f, 0.9f, 0.2f),
                .position = {{5 * sinf(angle), 0.9f, 5 * cosf(angle)}},
                .orientation = hk_turn(0, 1, 0, 90 * i), .material = grippy);
    }
}

static void build(HkWorld *world)
{
    add_tray(world);
    for (int i = 0; i < SIDE * SIDE * SIDE; i++) {
        const int column = i % SIDE, row = i / SIDE % SIDE, layer = i / (SIDE * SIDE);
        const bool box = (column + 2 * row + layer) % 5 == 0;
        /* A little out of line, or they would land in neat columns. */
        const vec3s position = {{0.75f * ((float)column - 4.5f) + 0.08f * sinf(1.7f * (float)i),
                                 1 + 0.75f * (float)layer,
                                 0.75f * ((float)row - 4.5f) + 0.08f * cosf(2.3f * (float)i)}};
        HK_BODY(world, .shape = box ? hk_box(0.22f, 0.22f, 0.22f) : hk_sphere(0.28f), .mass = 1,
                .position = position, .material = grippy, .colour = column / 2 + 1);
    }
}

const HkScene hk_scene = {
    .number = 25,
    .title = "A thousand bodies",
    .sheet = 8,
    .look_for = "The block of bodies collapses, fills the tray and comes to rest. Your hooks are called tens "
                "of thousands of times in each step.",
    .camera = {.eye = {{6, 10, 14.5f}}, .target = {{0, 1, 0}}},
    .picture_time = 3,
    .duration = 3,
    .comparison = {.tolerance = 0.2f, .horizon = 2, .summary_only = true},
    .build = build,
};
