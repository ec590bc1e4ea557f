/* Task 1.3: Newton's second law (worksheets/sheet1).
 * Look at scenes 2 and 3; check with `./hooke check 1.3`.
 *
 * Several forces can act on a body in one step. Each is handed to this hook in turn, and the
 * body's acceleration collects what they do. */
#include <hooke/hooks.h>

void apply_force(HkBody *body, vec3s force)
{
    /* BEGIN ANSWER */
    vec3s caused = glms_vec3_scale(force, body->inverse_mass);
    body->acceleration = glms_vec3_add(body->acceleration, caused);
    /* STUB
    HK_TODO();
    END ANSWER */
}
