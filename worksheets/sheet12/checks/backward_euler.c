/* The cases and laws that task 12.2 (An implicit step) is checked with. */
#include "pendulums.h"

typedef BackwardEulerStepCall Call;

static Call half_a_second(HkSpringPendulum pendulum, vec3s position, vec3s velocity)
{
    return (Call){.pendulum = pendulum, .bob = {position, velocity}, .dt = 0.5f};
}

static void special_examples(Cases *cases)
{
    static const char LEFT_OUT[] = "If the free position is closer to the pivot than HK_TINY_DISTANCE, the "
                                   "spring should be left out.";
    const vec3s still = xyz(0, 0, 0), pivot = xyz(0, 0, 0);
    SPECIAL_EXAMPLE(cases, LEFT_OUT, half_a_second(spring_of(24), xyz(1, 0, 0), xyz(-2, 0, 0)));
    SPECIAL_EXAMPLE(cases, LEFT_OUT, half_a_second(spring_of(24), xyz(0, 9e-7f, 0), still));
    SPECIAL_EXAMPLE(cases, "From HK_TINY_DISTANCE on, the spring should act.",
                    half_a_second(spring_of(24), xyz(0, 1.1e-6f, 0), still));
    SPECIAL_EXAMPLE(cases, "A bob that starts at the pivot should feel the spring where the step ends.",
                    half_a_second(spring_of(24), pivot, xyz(2, 0, 0)));
}

static void examples(Cases *cases)
{
    const vec3s still = xyz(0, 0, 0), stretched = xyz(3, 0, 0), upward = xyz(0, 8, 0);
    EXAMPLE(cases, "Without any force, the bob should keep its velocity, and move by it for dt.",
            half_a_second(spring_of(0), stretched, upward));
    EXAMPLE(cases, "Gravity should change the velocity, and the new velocity should move the bob.",
            half_a_second(with_gravity(spring_of(0)), stretched, upward));
    EXAMPLE(cases, "The drag should be that of the new velocity.",
            half_a_second(with_drag(spring_of(0), 12), stretched, upward));
    EXAMPLE(cases, "The spring should pull with the extension that is left at the end of the step.",
            half_a_second(spring_of(24), stretched, still));
    EXAMPLE(cases, "A squeezed spring should push the bob away.",
            half_a_second(spring_of(24), xyz(0, 1, 0), still));
    EXAMPLE(cases, "The spring should pull along the line on which the bob ends the step.",
            half_a_second(spring_of(24), stretched, upward));
    EXAMPLE(cases, "The drag should also resist the motion that the spring causes.",
            half_a_second(with_drag(spring_of(16), 4), stretched, still));
    EXAMPLE(cases, "However stiff the spring is, the bob should not overshoot its rest length.",
            half_a_second(spring_of(8000), stretched, still));
    special_examples(cases);
}

/* The bob moves by about its spring's length. In a much shorter step, working out the velocity from the two
 * positions would lose digits, and in a much longer one the reverse would. Both ways are right. */
static void draw(Dice *dice, Call *call)
{
    call->dt = dice_size(dice, 1e-3f, 10);
    call->bob = dice_pendulum(dice, call->dt, dice_chance(dice, 0.7f) ? 10 : 1e4f, &call->pendulum);
}

static bool moves_by_new_velocity(const Call *given, const Call *got)
{
    const float scale = glms_vec3_norm(given->bob.position) + glms_vec3_norm(got->result.position);
    return vector_is_near(moved(given->bob.position, got->result.velocity, given->dt), got->result.position,
                          scale);
}

HOOK_CHECKS(
    backward_euler_step,
    .rule = "The whole step should use the velocity and the acceleration of the state that it ends in.",
    .examples = examples, .draw = draw,
    .laws = {{moves_by_new_velocity,
              "The new velocity should be the one that takes the bob to its new position in dt."}});
