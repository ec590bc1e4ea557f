/* The course of scene 102: the lie of the land, the gates, and what stands on the road. Lengths are in m.
 *
 * The road is a smooth loop through the gates. A `place` on it is counted in gates, so 2.5 is halfway from
 * gate 2 to gate 3. Gate 0 is the start and the finish. */
#ifndef SCENES_SHEET11_CAR_COURSE_H
#define SCENES_SHEET11_CAR_COURSE_H

#include <hooke/vectors.h>

/* Each gate's y is left at 0, because it stands wherever the ground is. */
static const vec3s gates[] = {{{-48, 0, -14}}, {{-46, 0, 24}}, {{-22, 0, 48}}, {{10, 0, 40}},
                              {{40, 0, 44}},   {{52, 0, 18}},  {{36, 0, -8}},  {{38, 0, -42}},
                              {{4, 0, -52}},   {{-34, 0, -46}}};

enum {
    GATES = sizeof gates / sizeof gates[0]
};

static const float HALF_WIDTH = 90; /* of the terrain, which is square */

static const float START_PLACE = -0.2f;
static const float CRATES_PLACE = 0.5f;
static const float BARRELS_PLACE = 3.4f;
static const float RAMP_PLACE = 7.85f;

/* Rolling hills, in a valley whose sides rise all around the course. */
static inline float ground_height(float x, float z)
{
    const float hills = 2.2f * sinf(x / 15 + 1.6f) * cosf(z / 17 - 0.3f) + sinf((x + z) / 14 + 0.5f);
    const float outside = fmaxf(0, sqrtf(hypotf(x * x, z * z)) - 64);
    return hills + outside * outside * (0.009f + 0.004f * sinf(x / 8) * sinf(z / 9));
}

#endif
