/* Task 9.2: the solver's passes (worksheets/sheet9).
 * Look at scenes 112 and 113; check with `./hooke check 9.2`.
 *
 * Contacts that share a body disturb each other, so the solver goes over their list again and
 * again. The structs are in worksheets/include/hooke/sheet9/hooks.h. */
#include <hooke/sheet9/hooks.h>

/* Let each contact in turn bring its separating speed to its target, without ever letting its accumulated
 * impulse fall below 0. Return the largest amount by which a contact has changed its own speed. */
float make_solver_pass(HkSolverBodies *bodies, HkSolverContacts *contacts)
{
    float largest_change = 0.0f;
    for (int i = 0; i < contacts->count; i++) {
        HkSolverContact *contact = &contacts->items[i];
        HkSolverBody *a = &bodies->items[contact->a];
        HkSolverBody *b = &bodies->items[contact->b];
        float total_inverse_mass = a->inverse_mass + b->inverse_mass;
        if (total_inverse_mass == 0.0f)
            continue;

        /* This pass may take back what earlier ones gave, but the total can only push. */
        float speed = glms_vec3_dot(glms_vec3_sub(b->velocity, a->velocity), contact->normal);
        float wanted = (contact->target_speed - speed) / total_inverse_mass;
        float new_total = fmaxf(contact->impulse + wanted, 0.0f);
        float impulse = new_total - contact->impulse;
        contact->impulse = new_total;

        vec3s push_on_b = glms_vec3_scale(contact->normal, impulse);
        a->velocity = glms_vec3_sub(a->velocity, glms_vec3_scale(push_on_b, a->inverse_mass));
        b->velocity = glms_vec3_add(b->velocity, glms_vec3_scale(push_on_b, b->inverse_mass));

        float change = fabsf(impulse) * total_inverse_mass;
        largest_change = fmaxf(largest_change, change);
    }
    return largest_change;
}

/* Make passes until the result of one is below settled_speed, but at most max_passes. Return how many. */
int solve_contact_list(HkSolverBodies *bodies, HkSolverContacts *contacts, int max_passes,
                       float settled_speed)
{
    for (int pass = 1; pass <= max_passes; pass++) {
        if (make_solver_pass(bodies, contacts) < settled_speed)
            return pass;
    }
    return max_passes;
}
