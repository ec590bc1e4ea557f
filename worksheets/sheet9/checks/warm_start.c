/* The cases and laws that task 9.3 (Warm starting) is checked with. */
#include "contact_lists.h"

/* ---- Recalling the impulses ---- */

typedef RecallImpulsesCall RecallCall;

/* In the last step, body 0 carried body 1 with 6 N s, and that carried body 2 with 4 N s. */
static RecallCall recalling(HkSolverContacts contacts)
{
    return (RecallCall){.earlier = {2, {resting(0, 1, 6), resting(1, 2, 4)}},
                        .earlier_dt = 0.5f,
                        .contacts = contacts,
                        .dt = 0.5f};
}

static RecallCall recalling_one(HkSolverContact contact)
{
    return recalling((HkSolverContacts){1, {contact}});
}

static void recall_examples(Cases *cases)
{
    EXAMPLE(cases, "A contact that was there in the last step should get its impulse back.",
            recalling_one(resting(0, 1, 0)));
    EXAMPLE(cases, "A contact should be recognised by its bodies, wherever it is in the list.",
            recalling((HkSolverContacts){2, {resting(1, 2, 0), resting(0, 1, 0)}}));
    EXAMPLE(cases, "A contact should be recognised only if both of its bodies are the same.",
            recalling_one(resting(0, 2, 0)));
    EXAMPLE(cases, "A new contact should get 0, whatever it held.", recalling_one(resting(2, 3, 7)));
    EXAMPLE(cases, "The recalled impulse should replace whatever the contact held.",
            recalling_one(resting(0, 1, 7)));
    EXAMPLE(cases, "A contact whose bodies have swapped roles as a and b should still be recognised.",
            recalling_one((HkSolverContact){.a = 1, .b = 0, .normal = xyz(0, -1, 0)}));

    RecallCall call = recalling_one(resting(0, 1, 0));
    call.dt = 0.25f;
    EXAMPLE(cases, "If the step has another length, the force should stay the same.", call);

    call = recalling_one(resting(0, 1, 7));
    call.earlier.count = 0;
    SPECIAL_EXAMPLE(cases, "After a step without contacts, every contact should get 0.", call);
}

/* A contact that goes on keeps its normal, which is reversed if a and b have swapped roles. */
static void keep_normals(RecallCall *call)
{
    for (int i = 0; i < call->contacts.count; i++)
        for (int k = 0; k < call->earlier.count; k++) {
            HkSolverContact *now = &call->contacts.items[i];
            const HkSolverContact *then = &call->earlier.items[k];
            if (pair_number(now->a, now->b) == pair_number(then->a, then->b))
                now->normal = now->a == then->a ? then->normal : glms_vec3_negate(then->normal);
        }
}

static void draw_recall(Dice *dice, RecallCall *call)
{
    const float mass = dice_size(dice, 1e-2f, 1e4f), speed = dice_size(dice, 1e-3f, 1e3f);
    const int body_count = !dice->tame && dice_chance(dice, 0.04f) ? 12 : dice_count(dice, 3, 4);
    draw_solver_contacts(dice, &call->earlier, body_count, mass, speed);
    draw_solver_contacts(dice, &call->contacts, body_count, mass, speed);
    keep_normals(call);
    call->earlier_dt = dice_size(dice, 1e-3f, 1.5f);
    call->dt = dice_chance(dice, 0.3f) ? call->earlier_dt : dice_size(dice, 1e-3f, 1.5f);
}

static bool recalled_impulses_push(const RecallCall *given, const RecallCall *got)
{
    for (int i = 0; i < given->contacts.count; i++)
        if (got->contacts.items[i].impulse < 0)
            return false;
    return true;
}

HOOK_CHECKS(recall_impulses,
            .rule = "Each contact should push with the force that its two bodies had between them before.",
            .examples = recall_examples, .draw = draw_recall,
            .laws = {{recalled_impulses_push,
                      "A contact cannot pull, so no accumulated impulse should be negative."}});

/* ---- Applying them ---- */

typedef WarmStartContactsCall StartCall;

static void start_examples(Cases *cases)
{
    StartCall call = {.bodies = {2, {rising(0, 0), rising(2, -3)}}, .contacts = {1, {resting(0, 1, 4)}}};
    EXAMPLE(cases, "A contact's accumulated impulse should push b along the normal.", call);
    call.bodies.items[0] = rising(8, 1);
    EXAMPLE(cases, "Body a should get the opposite impulse.", call);
    call.bodies.items[1].velocity.y = 3;
    EXAMPLE(cases, "The impulse should be given even if the bodies are separating.", call);

    call = (StartCall){.bodies = {3, {rising(0, 0), rising(2, -1), rising(4, -1)}},
                       .contacts = {2, {resting(0, 1, 6), resting(1, 2, 4)}}};
    EXAMPLE(cases, "A body should get the impulses of all its contacts.", call);
    call.bodies.items[1].inverse_mass = 0;
    SPECIAL_EXAMPLE(cases, "Between two fixed bodies, an impulse should change nothing.", call);
}

static void draw_start(Dice *dice, StartCall *call)
{
    const float mass = dice_size(dice, 1e-2f, 1e4f), speed = dice_size(dice, 1e-3f, 1e3f);
    draw_solver_bodies(dice, &call->bodies, mass, speed);
    draw_solver_contacts(dice, &call->contacts, call->bodies.count, mass, speed);
}

static bool start_keeps_fixed_bodies(const StartCall *given, const StartCall *got)
{
    return fixed_bodies_keep_velocity(&given->bodies, &got->bodies);
}

static bool start_keeps_momentum(const StartCall *given, const StartCall *got)
{
    return total_momentum_is_kept(&given->bodies, &got->bodies);
}

HOOK_CHECKS(warm_start_contacts,
            .rule = "Each contact should give its whole accumulated impulse to b, and the opposite to a.",
            .examples = start_examples, .draw = draw_start,
            .laws = {{start_keeps_fixed_bodies, KEEPS_FIXED_BODIES}, {start_keeps_momentum, KEEPS_MOMENTUM}});
