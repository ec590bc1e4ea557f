/* The cases and laws that task 7.2 (Static and kinetic friction) is checked with. */
#include "checker/cases/checks.h"

typedef FrictionCoefficientCall Call;

static Call rubber_on_ice(float sliding_speed)
{
    return (Call){.a = {.static_friction = 0.9f, .kinetic_friction = 0.8f},
                  .b = {.static_friction = 0.1f, .kinetic_friction = 0.05f},
                  .sliding_speed = sliding_speed};
}

static void examples(Cases *cases)
{
    EXAMPLE(cases, "Surfaces at rest should combine their static coefficients.", rubber_on_ice(0));
    EXAMPLE(cases, "Surfaces that slide should combine their kinetic coefficients.", rubber_on_ice(2));
    EXAMPLE(cases, "Just below HK_STICKING_SPEED, surfaces should stick.",
            rubber_on_ice(0.95f * HK_STICKING_SPEED));
    EXAMPLE(cases, "Just above HK_STICKING_SPEED, surfaces should slide.",
            rubber_on_ice(1.05f * HK_STICKING_SPEED));

    Call call = rubber_on_ice(2);
    call.b = (HkMaterial){0};
    SPECIAL_EXAMPLE(cases, "Nothing should grip a surface that has no friction.", call);
    call = rubber_on_ice(2);
    call.a.kinetic_friction = 0;
    SPECIAL_EXAMPLE(cases, "A kinetic_friction of 0 in a should be taken as it is.", call);
    call = rubber_on_ice(2);
    call.b.kinetic_friction = 0;
    SPECIAL_EXAMPLE(cases, "A kinetic_friction of 0 in b should be taken as it is.", call);
}

static void draw_material(Dice *dice, HkMaterial *material)
{
    material->static_friction = dice_size(dice, 1e-3f, 30);
    material->kinetic_friction =
        dice_size(dice, material->static_friction / 4, material->static_friction * 2);
}

static void draw(Dice *dice, Call *call)
{
    draw_material(dice, &call->a);
    draw_material(dice, &call->b);
    const float factor = 1 + dice_size(dice, 3e-3f, 1e4f);
    call->sliding_speed = dice_chance(dice, 0.5f) ? HK_STICKING_SPEED * factor : HK_STICKING_SPEED / factor;
}

HOOK_CHECKS(friction_coefficient,
            .rule = "The result should be the geometric mean of the two coefficients that fit the speed.",
            .examples = examples, .draw = draw);
