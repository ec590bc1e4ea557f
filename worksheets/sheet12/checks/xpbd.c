/* The cases and laws that task 12.3 (The distance constraint of XPBD) is checked with. */
#include "checker/cases/checks.h"

typedef ProjectDistanceConstraintCall Call;

/* A rigid constraint of 2 m between particles at rest. Particle a has 1 kg and is at the origin, and b has 4
 * kg. */
static Call rod_to(vec3s b)
{
    return (Call){.constraint = {.rest_length = 2},
                  .dt = 0.5f,
                  .a = {.inverse_mass = 1},
                  .b = {.position = b, .inverse_mass = 0.25f}};
}

static void pinned_examples(Cases *cases)
{
    static const char HOLDS[] = "A pinned particle should keep its displacement, but still hold the other.";
    Call call = rod_to(xyz(3, 0, 0));
    call.a.inverse_mass = 0;
    SPECIAL_EXAMPLE(cases, HOLDS, call);
    call = rod_to(xyz(3, 0, 0));
    call.b.inverse_mass = 0;
    call.b.displacement = xyz(0, 4, 0);
    SPECIAL_EXAMPLE(cases, HOLDS, call);
    call.a.inverse_mass = 0;
    SPECIAL_EXAMPLE(cases, "Between two pinned particles, nothing should change.", call);

    call = rod_to(xyz(3, 0, 0));
    call.a.inverse_mass = call.b.inverse_mass = 1e-7f;
    call.dt = 0.001f;
    SPECIAL_EXAMPLE(
        cases, "However heavy a particle is, it should count as pinned only if its inverse mass is 0.", call);
}

static void coinciding_examples(Cases *cases)
{
    static const char NOTHING[] =
        "If the predicted positions are closer than HK_TINY_DISTANCE, nothing should change.";
    Call call = rod_to(xyz(1, 0, 0));
    call.a.displacement = xyz(1, 0, 0);
    SPECIAL_EXAMPLE(cases, NOTHING, call);
    SPECIAL_EXAMPLE(cases, NOTHING, rod_to(xyz(0, 9e-7f, 0)));
    SPECIAL_EXAMPLE(cases, "From HK_TINY_DISTANCE on, the constraint should act.",
                    rod_to(xyz(0, 1.1e-6f, 0)));
    call.b.position = call.a.position;
    SPECIAL_EXAMPLE(cases, "Particles that start in one place should be corrected if they are heading apart.",
                    call);
}

static void examples(Cases *cases)
{
    EXAMPLE(cases, "At its rest length, a constraint should change nothing.", rod_to(xyz(2, 0, 0)));
    EXAMPLE(cases, "A rigid constraint should remove all of the stretch, and move the lighter particle more.",
            rod_to(xyz(3, 0, 0)));
    EXAMPLE(cases, "A constraint that is too short should push its particles apart.", rod_to(xyz(0, 1, 0)));

    Call call = rod_to(xyz(2, 0, 0));
    call.b.displacement = xyz(1, 0, 0);
    EXAMPLE(cases, "The constraint should measure the predicted positions, and add to the displacements.",
            call);
    call.a.displacement = xyz(0, -4, 0);
    EXAMPLE(cases, "The correction should lie along the line between the predicted positions.", call);

    call = rod_to(xyz(3, 0, 0));
    call.constraint.compliance = 0.1875f;
    EXAMPLE(cases, "A compliant constraint should stay stretched by its compliance times its tension.", call);

    call = rod_to(xyz(3, 0, 0));
    call.dt = 0.0005f;
    EXAMPLE(cases,
            "A rigid constraint should act in a very short step too, although the divisor is then tiny.",
            call);
    pinned_examples(cases);
    coinciding_examples(cases);
}

static HkParticle dice_particle(Dice *dice, vec3s position, float mass, float distance)
{
    HkParticle particle = {.position = position, .inverse_mass = 1 / dice_size(dice, mass / 10, mass * 10)};
    if (dice_chance(dice, 0.8f))
        particle.displacement = dice_vector(dice, 0.01f * distance, 0.4f * distance);
    return particle;
}

static void draw(Dice *dice, Call *call)
{
    const float distance = dice_size(dice, 1e-3f, 100), mass = dice_size(dice, 1e-4f, 1e4f);
    const vec3s start = dice_place(dice, distance / 3);
    const vec3s end = moved(start, dice_direction(dice), distance);
    call->a = dice_particle(dice, start, mass, distance);
    call->b = dice_particle(dice, end, mass, distance);
    call->dt = dice_size(dice, 1e-4f, 2);
    call->constraint.rest_length = dice_chance(dice, 0.1f) ? 0 : dice_size(dice, distance / 3, distance * 3);
    /* With a compliance of about this size, the constraint and its particles all have a say. */
    const float balanced = call->dt * call->dt / mass;
    call->constraint.compliance =
        dice_chance(dice, 0.25f) ? 0 : dice_size(dice, balanced / 10, balanced * 30);
}

static void make_special(Dice *dice, Call *call)
{
    const int kind = dice_below(dice, 3);
    if (kind != 0)
        call->a.inverse_mass = 0;
    if (kind != 1)
        call->b.inverse_mass = 0;
}

static bool momentum_is_kept(const Call *given, const Call *got)
{
    return changes_balance(given->a.inverse_mass, given->a.displacement, got->a.displacement,
                           given->b.inverse_mass, given->b.displacement, got->b.displacement);
}

static vec3s predicted_line(const Call *call)
{
    return glms_vec3_sub(moved(call->b.position, call->b.displacement, 1),
                         moved(call->a.position, call->a.displacement, 1));
}

static bool acts_along_line(const Call *given, const Call *got)
{
    return change_is_along(given->a.displacement, got->a.displacement, predicted_line(given)) &&
           change_is_along(given->b.displacement, got->b.displacement, predicted_line(given));
}

static bool rigid_one_is_met(const Call *given, const Call *got)
{
    const float before = glms_vec3_norm(predicted_line(given)), wanted = given->constraint.rest_length;
    const bool can_act = before >= HK_TINY_DISTANCE && given->a.inverse_mass + given->b.inverse_mass > 0;
    return !can_act || given->constraint.compliance > 0 ||
           is_near(glms_vec3_norm(predicted_line(got)), wanted, before + wanted);
}

HOOK_CHECKS(
    project_distance_constraint,
    .rule = "The stretch that is left should be the compliance times the tension that moved the particles.",
    .examples = examples, .draw = draw, .make_special = make_special,
    .laws = {{rigid_one_is_met,
              "With a compliance of 0, the new predicted positions should be the rest length apart."},
             {acts_along_line, "Each displacement should change only along the line between the "
                               "predicted positions."},
             {momentum_is_kept, "The forces on the two particles should be equal and opposite."}});
