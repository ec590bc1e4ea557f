/* The bridge of scenes 7 and 8: eight balls, hung from four anchors by fourteen links. */
#ifndef SCENES_BRIDGE_H
#define SCENES_BRIDGE_H

#include <hooke/scene_tools.h>

enum {
    ANCHORS = 4,
    BALLS = 8
};

/* Joins two bodies by a link as long as `length`. */
typedef void Join(HkBodyId a, HkBodyId b, float length);

static inline void join_as_they_stand(Join *join, HkBodyId a, HkBodyId b)
{
    join(a, b, glms_vec3_distance(hk_body_position(a), hk_body_position(b)));
}

/* Anchors and balls are numbered by x and then z, so the even ones are the far side. */
static inline void build_bridge(HkWorld *world, Join *join)
{
    HK_BODY(world, .name = "floor", .shape = hk_plane(0, 1, 0), .position = {{0, -3, 0}});
    HkBodyId anchors[ANCHORS], balls[BALLS];
    for (int i = 0; i < ANCHORS; i++)
        anchors[i] = HK_BODY(world, .name = hk_format("anchor%d", i).text, .shape = hk_sphere(0.35f),
                             .position = {{i < 2 ? -10 : 10, 8, i % 2 == 0 ? -3 : 3}});
    for (int i = 0; i < BALLS; i++) {
        const int row = i / 2;
        balls[i] =
            HK_BODY(world, .name = hk_format("ball%d", i).text, .shape = hk_sphere(0.5f), .mass = 0.5236f,
                    .position = {{-6 + 4 * row, 2, i % 2 == 0 ? -2 : 2}}, .colour = 1);
    }

    static const int nearest_ball[ANCHORS] = {0, 1, 6, 7};
    for (int i = 0; i < ANCHORS; i++)
        join_as_they_stand(join, anchors[i], balls[nearest_ball[i]]);
    for (int i = 0; i < BALLS; i += 2)
        join_as_they_stand(join, balls[i], balls[i + 1]);
    for (int i = 0; i + 2 < BALLS; i++)
        join_as_they_stand(join, balls[i], balls[i + 2]);
}

#endif
