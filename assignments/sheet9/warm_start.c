/* Task 9.3: warm starting (worksheets/sheet9).
 * Look at scene 113; check with `./hooke check 9.3`.
 *
 * A contact needs nearly the same force as it did a step ago, so that is the best first guess for
 * the passes. The structs are in worksheets/include/hooke/sheet9/hooks.h. */
#include <hooke/sheet9/hooks.h>

/* Set each contact's accumulated impulse, so that it pushes with the same force as the earlier contact
 * between the same two bodies did. A new contact gets 0. */
void recall_impulses(const HkSolverContacts *earlier, float earlier_dt, HkSolverContacts *contacts, float dt)
{
    HK_TODO();
}

/* Give the bodies the accumulated impulse of every contact. */
void warm_start_contacts(HkSolverBodies *bodies, const HkSolverContacts *contacts)
{
    HK_TODO();
}
