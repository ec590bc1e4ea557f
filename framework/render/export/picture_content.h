/* Everything that a picture shows about a run. It is brought up to date frame by frame, and
 * picture_layout.c draws it. */
#ifndef RENDER_EXPORT_PICTURE_CONTENT_H
#define RENDER_EXPORT_PICTURE_CONTENT_H

#include "checker/comparison.h"
#include "render/export/picture.h"

typedef struct PictureContent {
    const Scene *scene;
    const PictureOptions *options;
    SceneScale scene_scale;
    Frame frame;
    Trails trails;
    Curves curves;
    Chart measured[MAX_MEASUREMENTS]; /* one for each of the options' measurements */

    bool has_reference; /* at the time of `frame` */
    Frame reference;
    Trails reference_trails;
    Comparison comparison;
    Problem no_reference; /* the reason, if there is no reference */

    Text unwritten;      /* a note that lists the hooks that are not written yet, or empty */
    bool waits_for_code; /* those hooks are why the run differs from its reference */
    const char *failure; /* why the run stopped, or NULL */
} PictureContent;

/* Moves on to the run's next frame, and compares it with the reference. */
void picture_content_add_frame(PictureContent *content, const Reference *reference, const Frame *frame);
/* Updates `unwritten`, `waits_for_code` and `failure`. */
void picture_content_update_notes(PictureContent *content, const Course *course, Simulation *simulation);
void picture_content_free(PictureContent *content);

#endif
