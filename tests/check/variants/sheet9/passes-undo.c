/* Takes the whole accumulated impulse back and then works out a new one, as the engine does with task 3.2. */
#include <hooke/sheet9/hooks.h>

static void give(HkSolverBody *a, HkSolverBody *b, vec3s n, float j)
{
    for (int k = 0; k < 3; k++) {
        a->velocity.raw[k] -= j * a->inverse_mass * n.raw[k];
        b->velocity.raw[k] += j * b->inverse_mass * n.raw[k];
    }
}

float make_solver_pass(HkSolverBodies *bodies, HkSolverContacts *contacts)
{
    float most = 0;
    for (int i = 0; i < contacts->count; i++) {
        HkSolverContact c = contacts->items[i];
        HkSolverBody *a = bodies->items + c.a, *b = bodies->items + c.b;
        float w = a->inverse_mass + b->inverse_mass;
        if (w > 0) {
            float s = glms_vec3_dot(c.normal, glms_vec3_sub(b->velocity, a->velocity)) - c.impulse * w;
            float total = s < c.target_speed ? (c.target_speed - s) / w : 0;
            give(a, b, c.normal, total - c.impulse);
            most = glm_max(most, fabsf(total * w - c.impulse * w));
            contacts->items[i].impulse = total;
        }
    }
    return most;
}

int solve_contact_list(HkSolverBodies *bodies, HkSolverContacts *contacts, int max_passes,
                       float settled_speed)
{
    int count = 0;
    while (count < max_passes) {
        count++;
        if (make_solver_pass(bodies, contacts) <= settled_speed)
            break;
    }
    return count;
}
