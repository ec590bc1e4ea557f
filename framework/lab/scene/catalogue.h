/* The scenes in scenes/, and what each says of itself.
 *
 * A description comes from the recording or the cache; only a new or edited scene is compiled for it. */
#ifndef LAB_SCENE_CATALOGUE_H
#define LAB_SCENE_CATALOGUE_H

#include "lab/workbench.h"

#include <hooke/scene.h>

/* A value: copy it freely. The fields mean what they do in HkScene. */
typedef struct Scene {
    int number;
    Path file;
    uint64_t source_hash;
    /* It does not compile, or its hk_scene is unusable; a simulation of it fails with the reason.
     * Its title is then its file's name, its sheet is 0, and the rest has harmless values. */
    bool broken;
    int sheet;
    char title[128];
    char look_for[1024];
    HkCamera camera;
    float picture_time;
    float duration;
    HkComparison comparison;
} Scene;

typedef LIST(Scene) SceneList;

/* Adds them in order of number, without those of sheets that this copy lacks. Release with LIST_FREE. */
bool scene_list(Workbench *bench, SceneList *scenes, Problem *problem);
/* Fails only if there is no such scene. Ask again after its file was saved. */
bool scene_find(Workbench *bench, int number, Scene *scene, Problem *problem);

#endif
