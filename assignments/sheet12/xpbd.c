/* Task 12.3: the distance constraint of XPBD (worksheets/sheet12).
 * Look at scenes 143 and 144; check with `./hooke check 12.3`.
 *
 * Extended position-based dynamics first predicts where each particle is going, and then corrects those
 * predictions one constraint at a time. Find the tension that agrees with the stretch that it leaves, and
 * add what it does to the two displacements. Change nothing if both particles are pinned, or their predicted
 * positions are closer than HK_TINY_DISTANCE. */
#include <hooke/sheet12/hooks.h>

void project_distance_constraint(const HkDistanceConstraint *constraint, float dt, HkParticle *a,
                                 HkParticle *b)
{
    HK_TODO();
}
