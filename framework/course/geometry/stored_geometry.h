/* Storing the models and the particles of a run. Both formats for runs use this: that of the references
 * (course/run_file.c), and that of the class page. */
#ifndef COURSE_GEOMETRY_STORED_GEOMETRY_H
#define COURSE_GEOMETRY_STORED_GEOMETRY_H

#include "base/serialiser.h"
#include "course/frame.h"

/* Coordinates in whole units. */
typedef LIST(int64_t) Coordinates;

/* What must be remembered from one sample to the next. Set `particle_unit`, and leave the rest zero. */
typedef struct StoredGeometry {
    double particle_unit;  /* m; the particles' coordinates are rounded to multiples of it */
    LIST(Model *) models;  /* in the order of the file */
    Coordinates particles; /* of the last sample */
} StoredGeometry;

/* Stores each model of these samples once. Call it before the first sample. Reading ignores the samples. */
void serialise_models(Serialiser *serialiser, StoredGeometry *stored, const Frame *samples, size_t count);
/* Stores which model each body has, and the particles. Call it for each sample, after its bodies. */
void serialise_geometry(Serialiser *serialiser, StoredGeometry *stored, Frame *sample);
void stored_geometry_free(StoredGeometry *stored);

#endif
