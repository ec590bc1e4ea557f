/* A student's answer, which measures the separating speed again to find how much it has changed. */
#include <hooke/sheet9/hooks.h>

float make_solver_pass(HkSolverBodies *bodies, HkSolverContacts *contacts)
{
    float biggest = 0;
    for (int i = 0; i < contacts->count; i++) {
        HkSolverContact *c = &contacts->items[i];
        HkSolverBody *a = &bodies->items[c->a];
        HkSolverBody *b = &bodies->items[c->b];
        float w = a->inverse_mass + b->inverse_mass;
        if (w == 0.0f) {
            continue;
        }
        float s = glms_vec3_dot(glms_vec3_sub(b->velocity, a->velocity), c->normal);
        float wanted = (c->target_speed - s) / w;
        float total = c->impulse + wanted;
        if (total < 0) {
            total = 0;
        }
        float j = total - c->impulse;
        c->impulse = total;
        a->velocity = glms_vec3_sub(a->velocity, glms_vec3_scale(c->normal, j * a->inverse_mass));
        b->velocity = glms_vec3_add(b->velocity, glms_vec3_scale(c->normal, j * b->inverse_mass));
        float s_new = glms_vec3_dot(glms_vec3_sub(b->velocity, a->velocity), c->normal);
        float change = fabsf(s_new - s);
        if (change > biggest) {
            biggest = change;
        }
    }
    return biggest;
}

int solve_contact_list(HkSolverBodies *bodies, HkSolverContacts *contacts, int max_passes,
                       float settled_speed)
{
    for (int n = 1; n <= max_passes; n++) {
        if (make_solver_pass(bodies, contacts) < settled_speed) {
            return n;
        }
    }
    return max_passes;
}
