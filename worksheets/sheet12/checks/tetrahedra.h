/* What the checks of tasks 12.4 and 12.5 share: tetrahedra, and ways to deform them. */
#ifndef SHEET12_CHECKS_TETRAHEDRA_H
#define SHEET12_CHECKS_TETRAHEDRA_H

#include "checker/cases/boxes.h"
#include "checker/cases/checks.h"

static inline mat3s with_columns(vec3s first, vec3s second, vec3s third)
{
    return (mat3s){.col = {first, second, third}};
}

static inline mat3s scaling(float x, float y, float z)
{
    return with_columns(xyz(x, 0, 0), xyz(0, y, 0), xyz(0, 0, z));
}

/* Slides each level along x, by `amount` times its height. */
static inline mat3s shearing(float amount)
{
    return with_columns(xyz(1, 0, 0), xyz(amount, 1, 0), xyz(0, 0, 1));
}

/* Stretches or squeezes along three oblique axes, and turns. It sometimes mirrors too, but never flattens. */
static inline mat3s dice_deformation(Dice *dice)
{
    const mat3s before = dice_rotation(dice), after = dice_rotation(dice);
    mat3s stretch = glms_mat3_zero();
    for (int i = 0; i < 3; i++)
        stretch.raw[i][i] = dice_size(dice, 0.4f, 2.5f);
    if (dice_chance(dice, 0.25f))
        stretch.raw[0][0] = -stretch.raw[0][0];
    return glms_mat3_mul(after, glms_mat3_mul(stretch, before));
}

/* Corner 0 is at `start`, and the columns lead from there to the others. */
static inline HkTetrahedron spanned_by(vec3s start, mat3s columns)
{
    return (HkTetrahedron){{start, moved(start, columns.col[0], 1), moved(start, columns.col[1], 1),
                            moved(start, columns.col[2], 1)}};
}

/* Its edges are about `size` long, and it is far from flat. */
static inline HkTetrahedron dice_tetrahedron(Dice *dice, float size)
{
    const vec3s start = dice_place(dice, size / 2);
    return spanned_by(start, glms_mat3_scale(dice_deformation(dice), size));
}

static inline HkRestShape rest_shape_of(Dice *dice, HkTetrahedron at_rest)
{
    InverseRestEdgesCall call = {.at_rest = at_rest};
    ASK_SOLUTION(dice, inverse_rest_edges, &call);
    return (HkRestShape){call.result, 1 / (6 * fabsf(glms_mat3_det(call.result)))};
}

#endif
