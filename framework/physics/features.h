/* Features: the parts of the engine that a world may use.
 *
 * A world belongs to a worksheet, and must never call a hook from a later one. features.c turns that sheet
 * number into a set of features once, and the rest of the engine only asks has_feature(). The
 * feature of a sheet after the eighth is added later, together with that sheet's hooks. */
#ifndef PHYSICS_FEATURES_H
#define PHYSICS_FEATURES_H

#include <hooke/hook_table.h>

typedef enum Feature {
    FEATURE_COLLISIONS,  /* spheres collide with spheres and planes, and overlaps are removed */
    FEATURE_IMPULSES,    /* contacts change velocities, so bodies bounce and come to rest */
    FEATURE_LINKS,       /* springs, ropes and rods */
    FEATURE_QUATERNIONS, /* an orientation has a rotation matrix; without this, it is the identity */
    FEATURE_BOXES,       /* boxes collide with spheres and planes */
    FEATURE_BOX_BOX,     /* boxes collide with each other */
    FEATURE_ROTATION,    /* bodies have inertia and can turn; without this, they are point masses */
    FEATURE_FRICTION,    /* sliding, twisting and rolling friction */
    FEATURE_PLANE_JOINT, /* the plane joint and its motors */
    FEATURE_SLEW,        /* hk_body_slew */
    FEATURE_JOINTS,      /* ball joints, hinges, sliders and welds */
    FEATURE_CONVEX,      /* capsules, hulls, compounds and meshes */
    FEATURE_PARTICLES,   /* cloth and soft bodies */
    FEATURE_COUNT
} Feature;

/* Bit number n is set if the set contains feature n. */
typedef unsigned FeatureSet;

FeatureSet hk_features_of_sheet(int sheet);
/* The first sheet that has the feature. */
int hk_sheet_of_feature(Feature feature);
/* Copies the hooks up to and including `sheet`, and sets later ones to NULL. Returns false if the sheet does
 * not exist or one of its hooks is missing. */
bool hk_copy_hooks(HkHooks *copy, const HkHooks *hooks, int sheet);

#endif
