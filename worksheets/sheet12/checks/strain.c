/* The cases and laws that task 12.4 (Deformation and strain) is checked with. */
#include "tetrahedra.h"

/* ---- inverse_rest_edges ---- */

static InverseRestEdgesCall resting(vec3s start, mat3s columns)
{
    return (InverseRestEdgesCall){.at_rest = spanned_by(start, columns)};
}

static void inverse_examples(Cases *cases)
{
    const vec3s origin = xyz(0, 0, 0);
    EXAMPLE(cases, "The result should undo the edge matrix, so a longer edge should give a smaller entry.",
            resting(origin, scaling(2, 4, 5)));
    EXAMPLE(cases, "The edges should lead from corner 0, wherever that is.",
            resting(xyz(1, 2, 3), scaling(2, 4, 5)));
    EXAMPLE(cases, "The edges should be the columns of the edge matrix.", resting(origin, shearing(3)));
}

static void draw_inverse(Dice *dice, InverseRestEdgesCall *call)
{
    call->at_rest = dice_tetrahedron(dice, dice_size(dice, 1e-3f, 100));
}

HOOK_CHECKS(
    inverse_rest_edges,
    .rule = "The result should take the edges from corner 0 to corners 1, 2 and 3 to the axes x, y and z.",
    .examples = inverse_examples, .draw = draw_inverse, .result_is_like = "inverse_edges");

/* ---- deformation_gradient ---- */

/* The edges at rest lie along the axes, and are 2, 4 and 5 m long. */
static DeformationGradientCall deformed_to(Cases *cases, vec3s start, mat3s columns)
{
    return (DeformationGradientCall){
        .rest = rest_shape_of(cases_dice(cases), spanned_by(xyz(0, 0, 0), scaling(2, 4, 5))),
        .now = spanned_by(start, columns)};
}

static void gradient_examples(Cases *cases)
{
    const vec3s origin = xyz(0, 0, 0);
    EXAMPLE(cases, "A tetrahedron that has not changed should give the identity matrix.",
            deformed_to(cases, origin, scaling(2, 4, 5)));
    EXAMPLE(cases, "A tetrahedron that has only moved should give the identity matrix.",
            deformed_to(cases, xyz(1, 2, 3), scaling(2, 4, 5)));
    EXAMPLE(cases, "Three times the length along x should make the first column three times as long.",
            deformed_to(cases, origin, scaling(6, 4, 5)));
    EXAMPLE(cases, "A tetrahedron that has only turned should give the matrix of that turn.",
            deformed_to(cases, origin, with_columns(xyz(0, 2, 0), xyz(-4, 0, 0), xyz(0, 0, 5))));
    SPECIAL_EXAMPLE(cases, "A tetrahedron that is now flat should need no special treatment.",
                    deformed_to(cases, origin, scaling(2, 0, 5)));
}

static void draw_gradient(Dice *dice, DeformationGradientCall *call)
{
    const float size = dice_size(dice, 1e-3f, 100);
    call->rest = rest_shape_of(dice, dice_tetrahedron(dice, size));
    call->now = dice_tetrahedron(dice, size);
}

HOOK_CHECKS(deformation_gradient, .rule = "The result should take each edge at rest to the same edge now.",
            .examples = gradient_examples, .draw = draw_gradient, .result_is_like = "deformation");

/* ---- green_strain ---- */

static GreenStrainCall strain_of(mat3s deformation)
{
    return (GreenStrainCall){.deformation = deformation};
}

static void strain_examples(Cases *cases)
{
    EXAMPLE(cases, "Without any deformation, there should be no strain.", strain_of(scaling(1, 1, 1)));
    EXAMPLE(cases, "An entry on the diagonal should be half of what that axis has gained in squared length.",
            strain_of(scaling(3, 1, 1)));
    EXAMPLE(cases, "A squeeze should give a negative strain.", strain_of(scaling(1, 0.5f, 1)));
    EXAMPLE(cases, "A turn should give no strain.", strain_of(turn_by_hand()));
    EXAMPLE(cases, "Turning a stretched tetrahedron should not change its strain.",
            strain_of(with_columns(xyz(0, 3, 0), xyz(-1, 0, 0), xyz(0, 0, 1))));
    EXAMPLE(cases, "An entry off the diagonal should say how far two axes are from a right angle.",
            strain_of(shearing(2)));
    SPECIAL_EXAMPLE(cases, "A flat tetrahedron should need no special treatment.",
                    strain_of(scaling(1, 0, 1)));
}

static void draw_strain(Dice *dice, GreenStrainCall *call)
{
    call->deformation = dice_deformation(dice);
}

static bool is_symmetric(const GreenStrainCall *given, const GreenStrainCall *got)
{
    (void)given;
    const mat3s mirrored = glms_mat3_transpose(got->result);
    for (int i = 0; i < 3; i++)
        if (!vector_is_near(got->result.col[i], mirrored.col[i], 1))
            return false;
    return true;
}

HOOK_CHECKS(
    green_strain,
    .rule = "The strain should give half of what the deformation adds to any vector's squared length.",
    .examples = strain_examples, .draw = draw_strain,
    .laws = {{is_symmetric, "The strain should be symmetric: equal to its own transpose."}});
