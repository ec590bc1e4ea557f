/* Task 9.3: warm starting (worksheets/sheet9).
 * Look at scene 113; check with `./hooke check 9.3`.
 *
 * A contact needs nearly the same force as it did a step ago, so that is the best first guess for
 * the passes. The structs are in worksheets/include/hooke/sheet9/hooks.h. */
#include <hooke/sheet9/hooks.h>

/* Swapping a and b also reverses the normal, so the impulse means the same either way round. */
static bool join_same_bodies(const HkSolverContact *one, const HkSolverContact *other)
{
    return (one->a == other->a && one->b == other->b) || (one->a == other->b && one->b == other->a);
}

/* Set each contact's accumulated impulse, so that it pushes with the same force as the earlier contact
 * between the same two bodies did. A new contact gets 0. */
void recall_impulses(const HkSolverContacts *earlier, float earlier_dt, HkSolverContacts *contacts, float dt)
{
    for (int i = 0; i < contacts->count; i++) {
        HkSolverContact *contact = &contacts->items[i];
        contact->impulse = 0.0f;
        for (int k = 0; k < earlier->count; k++) {
            if (join_same_bodies(contact, &earlier->items[k])) {
                float force = earlier->items[k].impulse / earlier_dt;
                contact->impulse = force * dt;
            }
        }
    }
}

/* Give the bodies the accumulated impulse of every contact. */
void warm_start_contacts(HkSolverBodies *bodies, const HkSolverContacts *contacts)
{
    for (int i = 0; i < contacts->count; i++) {
        const HkSolverContact *contact = &contacts->items[i];
        HkSolverBody *first = &bodies->items[contact->a];
        HkSolverBody *second = &bodies->items[contact->b];
        vec3s push = glms_vec3_scale(contact->normal, contact->impulse);
        first->velocity = glms_vec3_sub(first->velocity, glms_vec3_scale(push, first->inverse_mass));
        second->velocity = glms_vec3_add(second->velocity, glms_vec3_scale(push, second->inverse_mass));
    }
}
