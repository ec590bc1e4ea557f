/* Keeps the earlier impulses in a table of pairs, and sums each body's impulses before it applies them. */
#include <hooke/sheet9/hooks.h>

void recall_impulses(const HkSolverContacts *earlier, float earlier_dt, HkSolverContacts *contacts, float dt)
{
    float table[12][12] = {{0}};
    for (int i = 0; i < earlier->count; i++) {
        HkSolverContact old = earlier->items[i];
        table[old.a][old.b] = table[old.b][old.a] = old.impulse;
    }
    float ratio = dt / earlier_dt;
    for (int i = 0; i < contacts->count; i++)
        contacts->items[i].impulse = ratio * table[contacts->items[i].a][contacts->items[i].b];
}

void warm_start_contacts(HkSolverBodies *bodies, const HkSolverContacts *contacts)
{
    for (int n = 0; n < bodies->count; n++) {
        vec3s sum = glms_vec3_zero();
        for (int i = contacts->count - 1; i >= 0; i--) {
            const HkSolverContact *c = &contacts->items[i];
            sum = glms_vec3_muladds(c->normal, c->impulse * (float)((c->b == n) - (c->a == n)), sum);
        }
        bodies->items[n].velocity =
            glms_vec3_muladds(sum, bodies->items[n].inverse_mass, bodies->items[n].velocity);
    }
}
