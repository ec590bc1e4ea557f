/* Task 11.2: capsules (worksheets/sheet11).
 * Look at scene 131; check with `./hooke check 11.2`.
 *
 * A capsule is what a sphere sweeps out as it slides along the capsule's axis. So each of these tests comes
 * down to one from sheet 2, once you know where on the axis to put the sphere. The first shape is body a. */
#include <hooke/sheet11/hooks.h>

/* If the gap is wider than `margin`, return false. Otherwise fill in the contact, and return true. */
bool collide_capsule_sphere(const HkCapsule *capsule, const HkSphere *sphere, float margin,
                            HkContact *contact)
{
    HK_TODO();
    return false;
}

/* Set the manifold to one contact for each end of the capsule that is within `margin` of the plane. */
void collide_plane_capsule(const HkPlane *plane, const HkCapsule *capsule, float margin, HkManifold *manifold)
{
    HK_TODO();
}

/* The same as the first, for two capsules. Mind that their axes may be parallel. */
bool collide_capsule_capsule(const HkCapsule *a, const HkCapsule *b, float margin, HkContact *contact)
{
    HK_TODO();
    return false;
}
