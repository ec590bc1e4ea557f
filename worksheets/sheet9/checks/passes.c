/* The cases and laws that task 9.2 (The solver's passes) is checked with. */
#include "contact_lists.h"

/* ---- One pass ---- */

typedef MakeSolverPassCall PassCall;

/* A ball of 2 kg on the floor. */
static PassCall ball_on_floor(float speed, float impulse)
{
    return (PassCall){.bodies = {2, {rising(0, 0), rising(2, speed)}},
                      .contacts = {1, {resting(0, 1, impulse)}}};
}

/* A ball of 8 kg on that ball. Both sink at 5 m/s. */
static PassCall two_balls(void)
{
    return (PassCall){.bodies = {3, {rising(0, 0), rising(2, -5), rising(8, -5)}},
                      .contacts = {2, {resting(0, 1, 0), resting(1, 2, 0)}}};
}

static void pass_examples(Cases *cases)
{
    EXAMPLE(cases, "The floor should stop a sinking ball, and the result be the speed that it took away.",
            ball_on_floor(-3, 0));
    EXAMPLE(cases, "A new impulse should add to the accumulated one.", ball_on_floor(-3, 4));
    EXAMPLE(cases, "A contact should not pull at a ball that is rising.", ball_on_floor(3, 0));
    EXAMPLE(cases, "A contact that has pushed too hard should take some of that back.", ball_on_floor(3, 10));
    EXAMPLE(cases, "A contact should take back no more than it has given.", ball_on_floor(3, 4));

    PassCall call = ball_on_floor(-3, 0);
    call.contacts.items[0].target_speed = -1;
    EXAMPLE(cases, "Across a gap, the bodies should keep closing at the target speed.", call);
    call = ball_on_floor(-3, 0);
    call.bodies.items[0] = rising(8, 2);
    EXAMPLE(cases, "Two free bodies should share the change, and the lighter should change more.", call);

    call = two_balls();
    EXAMPLE(cases, "Each contact should see the velocities that those before it have left.", call);
    call.bodies.items[2].velocity.y = -1;
    EXAMPLE(cases, "The result should be the largest change of any contact.", call);

    call = two_balls();
    call.bodies.items[1].inverse_mass = 0;
    SPECIAL_EXAMPLE(cases, "A contact between two fixed bodies should be left alone, but not those after it.",
                    call);
    call.contacts.count = 0;
    SPECIAL_EXAMPLE(cases, "Without contacts, nothing should change, and the result should be 0.", call);
    call = ball_on_floor(-3, 0);
    call.bodies.items[1] = rising(5e5f, -3);
    SPECIAL_EXAMPLE(cases, HEAVY_IS_NOT_FIXED, call);
}

/* Returns the speed around which the velocities were drawn. */
static float draw_problem(Dice *dice, HkSolverBodies *bodies, HkSolverContacts *contacts)
{
    const float mass = dice_size(dice, 1e-2f, 1e4f), speed = dice_size(dice, 1e-3f, 1e3f);
    draw_solver_bodies(dice, bodies, mass, speed);
    draw_solver_contacts(dice, contacts, bodies->count, mass, speed);
    return speed;
}

static void draw_pass(Dice *dice, PassCall *call)
{
    draw_problem(dice, &call->bodies, &call->contacts);
}

static void make_pass_special(Dice *dice, PassCall *call)
{
    fix_two_bodies(dice, &call->bodies, &call->contacts);
}

static bool totals_only_push(const PassCall *given, const PassCall *got)
{
    for (int i = 0; i < given->contacts.count; i++)
        if (got->contacts.items[i].impulse < 0)
            return false;
    return true;
}

static bool pass_keeps_fixed_bodies(const PassCall *given, const PassCall *got)
{
    return fixed_bodies_keep_velocity(&given->bodies, &got->bodies);
}

static bool pass_keeps_momentum(const PassCall *given, const PassCall *got)
{
    return total_momentum_is_kept(&given->bodies, &got->bodies);
}

HOOK_CHECKS(
    make_solver_pass,
    .rule = "Each contact in turn should reach its target speed, unless it would have to pull in all.",
    .examples = pass_examples, .draw = draw_pass, .make_special = make_pass_special,
    .result_is_like = "target_speed",
    .laws = {{totals_only_push, "A contact cannot pull, so no accumulated impulse should be negative."},
             {pass_keeps_fixed_bodies, KEEPS_FIXED_BODIES},
             {pass_keeps_momentum, KEEPS_MOMENTUM}});

/* ---- The passes ---- */

typedef SolveContactListCall SolveCall;

static SolveCall solving(PassCall problem, int max_passes, float settled_speed)
{
    return (SolveCall){.bodies = problem.bodies,
                       .contacts = problem.contacts,
                       .max_passes = max_passes,
                       .settled_speed = settled_speed};
}

static void solve_examples(Cases *cases)
{
    EXAMPLE(cases, "With max_passes 1, there should be exactly one pass.", solving(two_balls(), 1, 0.1f));
    EXAMPLE(cases, "While the contacts have not settled, the passes should go on up to max_passes.",
            solving(two_balls(), 2, 0.1f));
    EXAMPLE(cases, "The first pass that changes little should be the last, and it counts too.",
            solving(ball_on_floor(-3, 0), 5, 0.1f));
    EXAMPLE(cases, "Even where all is right already, it should take one pass to find that out.",
            solving(ball_on_floor(0, 4), 5, 0.1f));
    EXAMPLE(cases, "The passes should stop as soon as the result of one is below settled_speed.",
            solving(two_balls(), 8, 3.5f));
}

static void draw_solve(Dice *dice, SolveCall *call)
{
    const float speed = draw_problem(dice, &call->bodies, &call->contacts);
    call->max_passes = dice_count(dice, 1, call->contacts.count > 4 ? 2 : 6);
    call->settled_speed = dice_size(dice, speed / 100, speed);
}

HOOK_CHECKS(solve_contact_list,
            .rule = "The passes should end with the first that changes little, or else after max_passes.",
            .examples = solve_examples, .draw = draw_solve);
