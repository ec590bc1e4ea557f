/* The filter decides what happens when two bodies meet. See filter.c. */
#ifndef PHYSICS_COLLISION_FILTER_H
#define PHYSICS_COLLISION_FILTER_H

#include "physics/collision/contact.h"

typedef struct Filter {
    bool groups_ignore[HK_GROUP_COUNT][HK_GROUP_COUNT];
    bool changed; /* the kind of any pair may be out of date */
} Filter;

/* A pair that has no history yet, and is of the kind that the filter gives it. */
Pair hk_new_pair(const HkWorld *world, Body *a, Body *b);
/* Brings the kinds of the pairs up to date, and wakes the bodies that are affected. */
void hk_apply_filter_changes(HkWorld *world);

/* pair_materials.c. The material that the user has set for these two bodies, or NULL. */
const HkMaterial *hk_pair_material(const Body *a, const Body *b);
void hk_free_pair_materials_of(Body *body);

#endif
