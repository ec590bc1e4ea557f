/* Hands each contact to task 6.4, and measures the change of speed afterwards. */
#include <hooke/sheet9/hooks.h>

float make_solver_pass(HkSolverBodies *bodies, HkSolverContacts *contacts)
{
    float worst = 0;
    for (HkSolverContact *c = contacts->items; c < contacts->items + contacts->count; c++) {
        HkBody a = {.velocity = bodies->items[c->a].velocity,
                    .inverse_mass = bodies->items[c->a].inverse_mass};
        HkBody b = {.velocity = bodies->items[c->b].velocity,
                    .inverse_mass = bodies->items[c->b].inverse_mass};
        if (a.inverse_mass == 0 && b.inverse_mass == 0)
            continue;
        HkAxis axis = {
            .direction = c->normal, .mass = 1 / (a.inverse_mass + b.inverse_mass), .impulse = c->impulse};
        float before = glms_vec3_dot(b.velocity, c->normal) - glms_vec3_dot(a.velocity, c->normal);
        apply_axis_impulse(&axis, c->target_speed, &a, &b);
        float after = glms_vec3_dot(b.velocity, c->normal) - glms_vec3_dot(a.velocity, c->normal);
        if (fabsf(after - before) > worst)
            worst = fabsf(after - before);
        bodies->items[c->a].velocity = a.velocity;
        bodies->items[c->b].velocity = b.velocity;
        c->impulse = axis.impulse;
    }
    return worst;
}

int solve_contact_list(HkSolverBodies *bodies, HkSolverContacts *contacts, int max_passes,
                       float settled_speed)
{
    int made = 0;
    float change;
    do {
        change = make_solver_pass(bodies, contacts);
        made++;
    } while (change > settled_speed && made < max_passes);
    return made;
}
