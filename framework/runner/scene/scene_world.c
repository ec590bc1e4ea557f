/* This does for a scene what a program does for itself: it passes tables of hooks to a new world. A student's
 * copy has the header of an elective sheet, which defines its table, only once that sheet has been set. */
#include "runner/scene/scene_world.h"

#include "base/memory.h"

#include "task_headers.h"

SheetSet sheets_used_by(const HkScene *scene)
{
    SheetSet sheets = sheets_needed_for(scene->sheet);
    for (size_t i = 0; i < COUNT_OF(scene->also_uses); i++) {
        const int other = scene->also_uses[i];
        if (other != 0 && only_sheet(other) == 0)
            return 0;
        sheets |= sheets_needed_for(other);
    }
    return sheets;
}

HkWorld *scene_world_new(const HkScene *scene)
{
    static const HkHooks core_hooks = HK_LINKED_HOOKS;
    const SheetSet sheets = sheets_used_by(scene);
    int last_core_sheet = HK_LAST_SHEET;
    while (last_core_sheet > 0 && !has_sheet(sheets, last_core_sheet))
        last_core_sheet--;
    HkWorld *world = hk_world_new(&core_hooks, last_core_sheet);
#ifdef HK_LINKED_JOINT_HOOKS
    if (has_sheet(sheets, 10))
        hk_world_add_joint_hooks(world, &(HkJointHooks)HK_LINKED_JOINT_HOOKS);
#endif
#ifdef HK_LINKED_CONVEX_HOOKS
    if (has_sheet(sheets, 11))
        hk_world_add_convex_hooks(world, &(HkConvexHooks)HK_LINKED_CONVEX_HOOKS);
#endif
#ifdef HK_LINKED_PARTICLE_HOOKS
    if (has_sheet(sheets, 12))
        hk_world_add_particle_hooks(world, &(HkParticleHooks)HK_LINKED_PARTICLE_HOOKS);
#endif
    return world;
}
