/* The cases and laws that task 8.1 (Holding a body in a plane) is checked with. */
#include "checker/cases/checks.h"

typedef HoldInPlaneCall Call;

static Call moving(vec3s position, vec3s velocity, vec3s spin)
{
    Call call = {.body = body_at(2, position)};
    call.body.velocity = velocity;
    call.body.angular_velocity = spin;
    return call;
}

static void examples(Cases *cases)
{
    const vec3s none = xyz(0, 0, 0);
    EXAMPLE(cases, "The centre should go straight back into the plane.", moving(xyz(1, 2, 3), none, none));
    EXAMPLE(cases, "Only the velocity within the plane should stay.", moving(none, xyz(4, 5, 6), none));
    EXAMPLE(cases, "Only the spin that keeps every point at its z should stay.",
            moving(none, none, xyz(7, 8, 9)));

    Call call = moving(xyz(1, 2, 3), xyz(4, 5, 6), xyz(7, 8, 9));
    make_fixed(&call.body);
    SPECIAL_EXAMPLE(cases, "A fixed body should be held in the plane like any other.", call);
}

static void draw(Dice *dice, Call *call)
{
    call->body = dice_rigid_body(dice);
}

HOOK_CHECKS(hold_in_plane,
            .rule = "The body should be left in the plane, with only its motion within the plane.",
            .examples = examples, .draw = draw);
