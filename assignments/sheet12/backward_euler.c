/* Task 12.2: an implicit step (worksheets/sheet12).
 * Look at scenes 141 and 142; check with `./hooke check 12.2`.
 *
 * Backward Euler uses the velocity and the acceleration at the end of the step, so the new state stands on
 * both sides of its equations. For one spring they can be solved exactly. Start with where the bob would go
 * without the spring. If that is closer to the pivot than HK_TINY_DISTANCE, leave the spring out. */
#include <hooke/sheet12/hooks.h>

HkBob backward_euler_step(const HkSpringPendulum *pendulum, HkBob bob, float dt)
{
    HK_TODO();
    return bob;
}
