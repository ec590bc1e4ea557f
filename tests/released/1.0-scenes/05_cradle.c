/* Newton's cradle: five perfectly elastic balls, each hanging from two ropes. */
#include <hooke/scene_tools.h>

enum {
    BALLS = 5
};

static const float radius = 0.5f;
static const float pitch = 1.001f; /* m: a hair's gap, so that the impacts come one after another */
static const float rail_height = 5, rail_z = 1.3f;
static const float drop = 3.8f; /* m, from the rails down to the balls */

static void add_frame(HkWorld *world, int side)
{
    const float z = side == 0 ? -rail_z : rail_z;
    HK_BODY(world, .name = hk_format("rail%d", side).text, .shape = hk_box(3.1f, 0.07f, 0.07f),
            .position = {{0, rail_height, z}});
    for (int end = 0; end < 2; end++)
        HK_BODY(world, .name = hk_format("post%d", 2 * side + end).text,
                .shape = hk_box(0.07f, rail_height / 2, 0.07f),
                .position = {{end == 0 ? -3.03f : 3.03f, rail_height / 2, z}});
}

static void add_ball(HkWorld *world, int number, float raised_by)
{
    const float x = pitch * (float)(number - 2);
    const HkBodyId ball =
        HK_BODY(world, .name = hk_format("ball%d", number).text, .shape = hk_sphere(radius), .mass = 3,
                .position = {{x - drop * sinf(raised_by), rail_height - drop * cosf(raised_by), 0}},
                .material = {.restitution = 1});
    for (int side = 0; side < 2; side++) {
        const HkBodyId peg =
            HK_BODY(world, .name = hk_format("peg%d", 2 * number + side).text, .shape = hk_sphere(0.11f),
                    .position = {{x, rail_height, side == 0 ? -rail_z : rail_z}});
        hk_rope_new(peg, ball, hypotf(drop, rail_z));
    }
}

static void build(HkWorld *world)
{
    HK_BODY(world, .name = "floor", .shape = hk_plane(0, 1, 0));
    for (int i = 0; i < BALLS; i++)
        add_ball(world, i, i == 0 ? glm_rad(45) : 0);
    add_frame(world, 0);
    add_frame(world, 1);
}

const HkScene hk_scene = {
    .number = 5,
    .title = "Newton's cradle",
    .sheet = 3,
    .look_for = "The first ball stops dead and the last one swings out just as high, while the three between "
                "them stay where they are. It needs both the impulse and the rope.",
    .camera = {.eye = {{0.9f, 4.4f, 10.8f}}, .target = {{0.3f, 2.5f, 0}}},
    .picture_time = 1.9f,
    .duration = 8,
    .comparison = {.tolerance = 0.05f, .horizon = 4},
    .build = build,
};
