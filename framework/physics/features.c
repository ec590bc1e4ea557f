/* The one place that decides what a world's sheet number means: which hooks and features the world has. */
#include "physics/features.h"

#include <stddef.h>

/* The first sheet that has each feature, with the topic of that sheet which it needs. */
static const int FIRST_SHEET[] = {
    [FEATURE_COLLISIONS] = 2,  /* spheres and planes */
    [FEATURE_IMPULSES] = 3,    /* linear momentum */
    [FEATURE_LINKS] = 3,       /* springs and ropes */
    [FEATURE_QUATERNIONS] = 3, /* quaternions */
    [FEATURE_BOXES] = 4,       /* boxes against spheres and planes */
    [FEATURE_BOX_BOX] = 5,     /* box against box */
    [FEATURE_ROTATION] = 6,    /* rotation */
    [FEATURE_FRICTION] = 7,    /* friction */
    [FEATURE_PLANE_JOINT] = 8, /* joints and motors */
    [FEATURE_SLEW] = 8,        /* motion of your own */
    [FEATURE_JOINTS] = 10,     /* joints */
    [FEATURE_CONVEX] = 11,     /* convex shapes */
    [FEATURE_PARTICLES] = 12,  /* cloth and soft bodies */
};
_Static_assert(sizeof FIRST_SHEET / sizeof FIRST_SHEET[0] == FEATURE_COUNT, "every feature needs a sheet");

FeatureSet hk_features_of_sheet(int sheet)
{
    FeatureSet features = 0;
    for (int feature = 0; feature < FEATURE_COUNT; feature++) {
        if (sheet >= FIRST_SHEET[feature])
            features |= 1U << feature;
    }
    return features;
}

int hk_sheet_of_feature(Feature feature)
{
    return FIRST_SHEET[feature];
}

bool hk_copy_hooks(HkHooks *copy, const HkHooks *hooks, int sheet)
{
    if (sheet < 1 || sheet > HK_LAST_SHEET)
        return false;
    int missing = 0;
#define COPY_HOOK(hook_sheet, name)                          \
    copy->name = (hook_sheet) <= sheet ? hooks->name : NULL; \
    missing += ((hook_sheet) <= sheet) - (copy->name != NULL);
    HK_HOOK_TABLE(COPY_HOOK)
#undef COPY_HOOK
    return missing == 0;
}
