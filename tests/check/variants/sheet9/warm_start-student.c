/* A student's answer, which turns the earlier impulse into a force and back. */
#include <hooke/sheet9/hooks.h>

void recall_impulses(const HkSolverContacts *earlier, float earlier_dt, HkSolverContacts *contacts, float dt)
{
    for (int i = 0; i < contacts->count; i++) {
        HkSolverContact *now = &contacts->items[i];
        float force = 0;
        for (int k = 0; k < earlier->count; k++) {
            HkSolverContact old = earlier->items[k];
            if (old.a == now->a && old.b == now->b) {
                force = old.impulse / earlier_dt;
            }
            if (old.a == now->b && old.b == now->a) {
                force = old.impulse / earlier_dt;
            }
        }
        now->impulse = force * dt;
    }
}

void warm_start_contacts(HkSolverBodies *bodies, const HkSolverContacts *contacts)
{
    for (int i = 0; i < contacts->count; i++) {
        HkSolverContact c = contacts->items[i];
        HkSolverBody *a = &bodies->items[c.a];
        HkSolverBody *b = &bodies->items[c.b];
        vec3s push = glms_vec3_scale(c.normal, c.impulse);
        a->velocity = glms_vec3_sub(a->velocity, glms_vec3_scale(push, a->inverse_mass));
        b->velocity = glms_vec3_add(b->velocity, glms_vec3_scale(push, b->inverse_mass));
    }
}
