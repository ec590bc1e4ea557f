/* Spheres that start inside one another, and sink into a valley between two planes.
 *
 * Sheet 2 moves bodies apart but leaves their velocities alone, so thick drag keeps them slow. */
#include <hooke/scene_tools.h>

enum {
    HEAP = 7
};

static const struct {
    float radius, mass;
    vec3s position;
} heap[HEAP] = {
    {1.0f, 8, {{0.3f, 3.2f, 0}}},      {0.7f, 3, {{-0.8f, 3.8f, 0}}}, {0.8f, 4, {{1.4f, 4.0f, 0}}},
    {0.5f, 1, {{0.1f, 4.5f, 0}}},      {0.6f, 2, {{-1.7f, 4.4f, 0}}}, {0.9f, 6, {{0.9f, 5.3f, 0}}},
    {0.55f, 1.5f, {{-0.6f, 5.2f, 0}}},
};

static void build(HkWorld *world)
{
    hk_world_set_damping(world, 0.02f);
    HK_BODY(world, .name = "floor", .shape = hk_plane(0, 1, 0));
    HK_BODY(world, .name = "left_slope", .shape = hk_plane(1, 1, 0), .position = {{-1.2f, 0, 0}});
    HK_BODY(world, .name = "right_slope", .shape = hk_plane(-2, 3, 0), .position = {{1.2f, 0, 0}});
    for (int i = 0; i < HEAP; i++)
        HK_BODY(world, .name = hk_format("ball%d", i).text, .shape = hk_sphere(heap[i].radius),
                .mass = heap[i].mass, .position = heap[i].position);

    /* A pair by itself, in which it shows who gives way; and a ball that starts below the floor. */
    HK_BODY(world, .name = "heavy", .shape = hk_sphere(0.7f), .mass = 9, .position = {{0.3f, 0.7f, 4}});
    HK_BODY(world, .name = "light", .shape = hk_sphere(0.5f), .mass = 1.5f,
            .position = {{0.15f, 0.7f, 4.35f}});
    HK_BODY(world, .name = "buried", .shape = hk_sphere(0.4f), .mass = 0.5f,
            .position = {{0.7f, -0.6f, 2.5f}});

    /* Two with the same centre have no direction between them, and must part upward. */
    for (int i = 0; i < 2; i++)
        HK_BODY(world, .name = hk_format("twin%d", i).text, .shape = hk_sphere(0.4f), .mass = 1,
                .position = {{-0.6f, 0.4f, 2.1f}}, .colour = 4);
}

const HkScene hk_scene = {
    .number = 4,
    .title = "Pushed apart",
    .sheet = 2,
    .look_for = "The spheres start inside one another, part at once, and settle in the valley without "
                "overlapping. Of the pair in front, the light one gives way. Nothing bounces yet.",
    .camera = {.eye = {{6, 7.5f, 11.5f}}, .target = {{0, 1.6f, 1}}},
    .picture_time = 4,
    .duration = 4,
    .comparison = {.tolerance = 0.05f, .horizon = 4},
    .build = build,
};
