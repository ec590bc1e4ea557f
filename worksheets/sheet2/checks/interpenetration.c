/* The cases and laws that task 2.3 (Pushing bodies apart) is checked with. */
#include "checker/cases/checks.h"

typedef ResolveInterpenetrationCall Call;

static Call overlap(float depth, float mass_a, float mass_b)
{
    return (Call){.contact = {.normal = xyz(1, 0, 0), .depth = depth},
                  .a = body_at(mass_a, xyz(0, 0, 0)),
                  .b = body_at(mass_b, xyz(2, 0, 0))};
}

static void examples(Cases *cases)
{
    EXAMPLE(cases, "Two equal bodies should each give way by half of the depth.", overlap(1, 4, 4));
    EXAMPLE(cases, "The lighter body should give way more.", overlap(1, 2, 8));

    Call call = overlap(1, 2, 8);
    call.contact.normal = xyz(0, 0.6f, -0.8f);
    EXAMPLE(cases, "The bodies should move along the normal, wherever their centres are.", call);

    SPECIAL_EXAMPLE(cases, "Bodies with a gap between them should not move.", overlap(-1, 2, 8));
    SPECIAL_EXAMPLE(cases, "Bodies that just touch should not move.", overlap(0, 2, 8));
    SPECIAL_EXAMPLE(cases, "A fixed body should stay, and the other go the whole way.", overlap(1, 0, 8));
    SPECIAL_EXAMPLE(cases, "Two fixed bodies should both stay.", overlap(1, 0, 0));
    make_heavy(&call.a);
    make_heavy(&call.b);
    SPECIAL_EXAMPLE(cases, HEAVY_IS_NOT_FIXED, call);
}

static void draw(Dice *dice, Call *call)
{
    call->contact.normal = dice_direction(dice);
    call->contact.depth = dice_size(dice, 1e-5f, 1e3f);
    call->a = dice_body(dice);
    call->b = dice_body(dice);
    call->a.position = dice_place(dice, call->contact.depth);
    call->b.position = dice_place(dice, call->contact.depth);
}

static void make_special(Dice *dice, Call *call)
{
    const int kind = dice_below(dice, 4);
    if (kind == 0 || kind == 2)
        make_fixed(&call->a);
    if (kind == 1 || kind == 2)
        make_fixed(&call->b);
    if (kind == 3)
        call->contact.depth = -call->contact.depth;
}

static bool centre_of_mass_stays(const Call *given, const Call *got)
{
    return changes_balance(given->a.inverse_mass, given->a.position, got->a.position, given->b.inverse_mass,
                           given->b.position, got->b.position);
}

static bool moves_along_normal(const Call *given, const Call *got)
{
    return change_is_along(given->a.position, got->a.position, given->contact.normal) &&
           change_is_along(given->b.position, got->b.position, given->contact.normal);
}

HOOK_CHECKS(resolve_interpenetration,
            .rule = "Bodies that overlap should end up just touching, at any scale.", .examples = examples,
            .draw = draw, .make_special = make_special,
            .laws = {{centre_of_mass_stays, "Their common centre of mass should stay where it is."},
                     {moves_along_normal, "They should move only along the normal."}});
