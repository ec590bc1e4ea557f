/* A pyramid, a tower and a leaning plank: a test of the solver as much as of friction.
 *
 * Sleeping is off, so they stand by the passes alone. Switch off warm starting, or take passes away. */
#include <hooke/scene_tools.h>

enum {
    PYRAMID_BASE = 6,
    TOWER_HEIGHT = 10
};

static const HkMaterial wood = {.static_friction = 0.6f, .kinetic_friction = 0.5f};

static void add_pyramid(HkWorld *world)
{
    for (int row = 0; row < PYRAMID_BASE; row++)
        for (int i = 0; i < PYRAMID_BASE - row; i++)
            HK_BODY(world, .name = hk_format("block%d_%d", row, i).text, .shape = hk_box(0.5f, 0.5f, 0.5f),
                    .mass = 2, .position = {{-6.5f + 1.05f * (i + 0.5f * row), 0.5f + row, 0}},
                    .material = wood, .colour = row + 1);
}

/* The top box is the heaviest, which is the hardest case for the passes. */
static void add_tower(HkWorld *world)
{
    for (int i = 0; i < TOWER_HEIGHT; i++)
        HK_BODY(world, .name = hk_format("storey%d", i).text, .shape = hk_box(0.5f, 0.4f, 0.5f),
                .mass = i == TOWER_HEIGHT - 1 ? 6 : 2,
                .position = {{6 + 0.04f * (i % 3), 0.4f + 0.8f * i, 0}},
                .orientation = hk_turn(0, 1, 0, 7 * i), .material = wood);
}

/* Only friction keeps its foot from sliding away. */
static void add_plank(HkWorld *world)
{
    const float lean = 25, sine = sinf(glm_rad(lean)), cosine = cosf(glm_rad(lean));
    HK_BODY(world, .name = "wall", .shape = hk_box(0.25f, 2, 1), .position = {{3.25f, 2, 0}},
            .material = wood);
    HK_BODY(world, .name = "plank", .shape = hk_box(0.08f, 1.8f, 0.5f), .mass = 3,
            .position = {{3 - 1.8f * sine - 0.08f * cosine, 1.8f * cosine + 0.08f * sine, 0}},
            .orientation = hk_turn(0, 0, 1, -lean), .material = wood);
}

static void build(HkWorld *world)
{
    HkSettings settings = hk_world_settings(world);
    settings.sleeping = false;
    hk_world_set_settings(world, settings);
    HK_BODY(world, .name = "floor", .shape = hk_plane(0, 1, 0), .material = wood);
    add_pyramid(world);
    add_plank(world);
    add_tower(world);
}

const HkScene hk_scene = {
    .number = 21,
    .title = "A pyramid and a tower",
    .sheet = 7,
    .look_for = "Nothing moves, and the plank stays up by friction alone. Now switch off warm starting, or "
                "lower the number of passes, and watch the tower.",
    .camera = {.eye = {{2.5f, 6, 16}}, .target = {{0, 3.6f, 0}}},
    .picture_time = 4,
    .duration = 6,
    .comparison = {.tolerance = 0.1f, .horizon = 6},
    .build = build,
};
