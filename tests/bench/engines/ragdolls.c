/* The workload `ragdolls`. */
#include "workloads.h"

#include "../../../scenes/sheet10_ragdoll.h"
#include "base/memory.h"
#include "base/random.h"

#include <math.h>

enum {
    COLUMNS = 5,
    LAYERS = 4,
    RAGDOLLS = COLUMNS * COLUMNS * LAYERS
};

static Vector vector_of(const float v[3])
{
    return (Vector){v[0], v[1], v[2]};
}

/* Adds a ragdoll whose pelvis has this pose. */
static void add_ragdoll(Layout *layout, const Pose *pelvis)
{
    const int first = layout->piece_count;
    const Pose turn = {.orientation = pelvis->orientation};
    const Pose feet = {place_in(pelvis, (Vector){0, -RAGDOLL[0].centre[1], 0}), pelvis->orientation};
    for (int i = 0; i < RAGDOLL_PARTS; i++) {
        const RagdollPart *part = &RAGDOLL[i];
        const double radius = part->half_size[0];
        const bool is_ball = part->half_size[1] == 0;
        layout->pieces[layout->piece_count++] =
            (Piece){.pose = {place_in(&feet, vector_of(part->centre)), pelvis->orientation},
                    .half_size = is_ball ? (Vector){radius, radius, radius} : vector_of(part->half_size),
                    .mass = part->mass,
                    .is_ball = is_ball};
        if (part->parent >= 0)
            layout->joints[layout->joint_count++] = (Joint){first + part->parent,
                                                            first + i,
                                                            place_in(&feet, vector_of(part->joint)),
                                                            place_in(&turn, vector_of(part->axis)),
                                                            part->max_swing,
                                                            part->max_turn};
    }
}

/* They start 2 m apart and turned at random, and fall into heaps of four. */
void lay_out_ragdolls(Layout *layout)
{
    const double pitch = 2;
    Random random = {6};
    *layout = (Layout){.boxes = true,
                       .gravity = 9.81,
                       .collisions = true,
                       .wall_count = 1,
                       .walls = {{{0, 1, 0}, 0}},
                       .pieces = NEW_ARRAY(Piece, (size_t)RAGDOLLS * RAGDOLL_PARTS),
                       .joints = NEW_ARRAY(Joint, (size_t)RAGDOLLS * RAGDOLL_PARTS)};
    for (int i = 0; i < RAGDOLLS; i++) {
        const int row = i / COLUMNS % COLUMNS, layer = i / COLUMNS / COLUMNS;
        Quaternion q = {.w = 0.5};
        q.x = random_between(&random, -1, 1);
        q.y = random_between(&random, -1, 1);
        q.z = random_between(&random, -1, 1);
        const double length = sqrt(q.x * q.x + q.y * q.y + q.z * q.z + q.w * q.w);
        add_ragdoll(layout, &(Pose){{pitch * (i % COLUMNS), 1.5 + pitch * layer, pitch * row},
                                    {q.x / length, q.y / length, q.z / length, q.w / length}});
    }
}
