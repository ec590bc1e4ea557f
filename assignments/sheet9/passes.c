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
    HK_TODO();
    return 0.0f;
}

/* Make passes until the result of one is below settled_speed, but at most max_passes. Return how many. */
int solve_contact_list(HkSolverBodies *bodies, HkSolverContacts *contacts, int max_passes,
                       float settled_speed)
{
    HK_TODO();
    return 0;
}
