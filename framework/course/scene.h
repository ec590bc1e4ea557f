/* What a scene says about itself: its number, its camera, and how its runs are compared. */
#ifndef COURSE_SCENE_H
#define COURSE_SCENE_H

#include "base/memory.h"
#include "base/path.h"
#include "course/sheet_set.h"

#include <hooke/scene.h>
#include <stdint.h>

/* It owns no memory, so it can be copied freely. Most fields mean the same as in HkScene. */
typedef struct Scene {
    int number;
    Path file;
    uint64_t source_hash;
    /* True if it does not compile or its hk_scene is unusable. A simulation of it then fails with the reason.
     * Its title is its file's name, its sheet is 0, and the other fields have harmless values. */
    bool broken;
    int sheet;
    SheetSet sheets_used; /* its own, those that it builds on, and those in .also_uses */
    char title[128];
    char look_for[1024];
    HkCamera camera;
    float picture_time;
    float duration;
    HkComparison comparison;
} Scene;

typedef LIST(Scene) SceneList;

#endif
