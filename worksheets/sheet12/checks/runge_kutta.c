/* The cases and laws that task 12.1 (The midpoint and Runge-Kutta methods) is checked with. */
#include "pendulums.h"

/* ---- pendulum_acceleration ---- */

static PendulumAccelerationCall bob_at(HkSpringPendulum pendulum, vec3s position, vec3s velocity)
{
    return (PendulumAccelerationCall){.pendulum = pendulum, .bob = {position, velocity}};
}

static void acceleration_examples(Cases *cases)
{
    const vec3s still = xyz(0, 0, 0), at_rest_length = xyz(2, 0, 0);
    const HkSpringPendulum spring = spring_of(10), everything = with_gravity(with_drag(spring, 4));
    EXAMPLE(cases, "A spring at its rest length should exert no force.",
            bob_at(spring, at_rest_length, still));
    EXAMPLE(cases, "A stretched spring should pull the bob toward the pivot, as hard as Hooke's law says.",
            bob_at(spring, xyz(3, 0, 0), still));
    EXAMPLE(cases, "A squeezed spring should push the bob away.", bob_at(spring, xyz(0, 0.5f, 0), still));
    EXAMPLE(cases, "Gravity should give every mass the same acceleration.",
            bob_at(with_gravity(spring), at_rest_length, still));
    EXAMPLE(cases, "The drag should resist all motion, across the spring as well as along it.",
            bob_at(with_drag(spring, 4), at_rest_length, xyz(1, 3, 0)));

    HkSpringPendulum elsewhere = spring;
    elsewhere.pivot = xyz(1, 5, 0);
    EXAMPLE(cases, "The spring should be measured from the pivot.", bob_at(elsewhere, xyz(4, 1, 0), still));

    static const char AT_THE_PIVOT[] =
        "Closer to the pivot than HK_TINY_DISTANCE, only the weight and the drag should act.";
    SPECIAL_EXAMPLE(cases, AT_THE_PIVOT, bob_at(everything, xyz(0, 0, 0), xyz(3, 0, 0)));
    SPECIAL_EXAMPLE(cases, AT_THE_PIVOT, bob_at(everything, xyz(0, 9e-7f, 0), xyz(3, 0, 0)));
    SPECIAL_EXAMPLE(cases, "From HK_TINY_DISTANCE on, the spring should act.",
                    bob_at(spring, xyz(0, 1.1e-6f, 0), still));
}

static void draw_acceleration(Dice *dice, PendulumAccelerationCall *call)
{
    call->bob = dice_pendulum(dice, dice_size(dice, 1e-3f, 10), 10, &call->pendulum);
}

HOOK_CHECKS(
    pendulum_acceleration,
    .rule = "The result should be what the weight, the spring and the drag together do to the bob's mass.",
    .examples = acceleration_examples, .draw = draw_acceleration, .result_is_like = "acceleration");

/* ---- midpoint_step and runge_kutta_step ---- */

/* Both methods are tried on the same examples. */
typedef struct StepExample {
    const char *sentence;
    HkSpringPendulum pendulum;
    HkBob bob;
} StepExample;

enum {
    STEP_EXAMPLES = 5
};

static const float EXAMPLE_STEP = 0.5f; /* s */

static StepExample step_example(int index)
{
    const HkBob stretched = {.position = xyz(3, 0, 0)}, thrown = {xyz(3, 0, 0), xyz(0, 4, 0)};
    const StepExample examples[STEP_EXAMPLES] = {
        {"Without any force, the bob should keep its velocity, and move by it for dt.", spring_of(0), thrown},
        {"Under gravity alone, this method should follow the parabola exactly.", with_gravity(spring_of(0)),
         thrown},
        {"The drag in a trial state should come from that state's own velocity.", with_drag(spring_of(0), 4),
         thrown},
        {"The spring's force in a trial state should come from that state's own position.", spring_of(8),
         stretched},
        {"Each trial should set out from the start of the step, with the rates of the trial before it.",
         spring_of(8), (HkBob){xyz(3, 0, 0), xyz(4, 0, 0)}}};
    return examples[index];
}

static void midpoint_examples(Cases *cases)
{
    for (int i = 0; i < STEP_EXAMPLES; i++) {
        const StepExample example = step_example(i);
        EXAMPLE(cases, example.sentence,
                (MidpointStepCall){.pendulum = example.pendulum, .bob = example.bob, .dt = EXAMPLE_STEP});
    }
}

static void runge_kutta_examples(Cases *cases)
{
    for (int i = 0; i < STEP_EXAMPLES; i++) {
        const StepExample example = step_example(i);
        EXAMPLE(cases, example.sentence,
                (RungeKuttaStepCall){.pendulum = example.pendulum, .bob = example.bob, .dt = EXAMPLE_STEP});
    }
}

/* The steps are long for their springs, because in a short step all methods give nearly the same result. */
static void draw_midpoint(Dice *dice, MidpointStepCall *call)
{
    call->dt = dice_size(dice, 1e-3f, 10);
    call->bob = dice_pendulum(dice, call->dt, 2, &call->pendulum);
}

static void draw_runge_kutta(Dice *dice, RungeKuttaStepCall *call)
{
    call->dt = dice_size(dice, 1e-3f, 10);
    call->bob = dice_pendulum(dice, call->dt, 2, &call->pendulum);
}

HOOK_CHECKS(
    midpoint_step,
    .rule = "The whole step should use the rates of the state that half a step of explicit Euler leads to.",
    .examples = midpoint_examples, .draw = draw_midpoint);

HOOK_CHECKS(runge_kutta_step,
            .rule = "The whole step should use the weighted mean of the rates in the four trial states.",
            .examples = runge_kutta_examples, .draw = draw_runge_kutta);
