/* A cloth has thousands of particles, but each moves almost as its neighbours do, and neighbours mostly
 * follow each other in the list. So each particle's movement since the last sample is predicted from that of
 * the two particles before it, and only the error of the prediction is stored. That takes a few bits.
 *
 * grading/report/script/player/load_geometry.ts reads the same layout. */
#include "course/geometry/stored_geometry.h"

#include "course/geometry/body_geometry.h"

static const double VERTEX_UNIT = 1e-4;   /* m */
static const double ROTATION_UNIT = 1e-5; /* of a piece's matrix */
static const double MAX_UNITS = 1e13;     /* it keeps every error within what a small number can be */

enum {
    MAX_MODELS = 1 << 18,
    MAX_PARTICLES = 1 << 22, /* in one sample */
};

static int64_t within_range(double units)
{
    return llround(fmax(-MAX_UNITS, fmin(units, MAX_UNITS)));
}

/* `last` has the points' coordinates in the last sample, and is brought up to date. New points start at 0. */
static void serialise_points(Serialiser *serialiser, vec3s *points, size_t count, double unit,
                             Coordinates *last)
{
    while (last->count < 3 * count)
        LIST_ADD(last, 0);
    int64_t *errors = NEW_ARRAY(int64_t, 3 * count);
    if (serialiser->reading)
        serialise_small_numbers(serialiser, errors, 3 * count);
    for (size_t axis = 0; axis < 3; axis++) {
        int64_t move = 0, earlier_move = 0;
        for (size_t i = 0; i < count; i++) {
            int64_t *coordinate = &last->items[3 * i + axis], *error = &errors[3 * i + axis];
            const int64_t predicted = *coordinate + 2 * move - earlier_move;
            const int64_t actual = within_range(serialiser->reading ? (double)(predicted + *error)
                                                                    : (double)points[i].raw[axis] / unit);
            if (serialiser->reading)
                points[i].raw[axis] = (float)((double)actual * unit);
            *error = actual - predicted;
            earlier_move = move;
            move = actual - *coordinate;
            *coordinate = actual;
        }
    }
    if (!serialiser->reading)
        serialise_small_numbers(serialiser, errors, 3 * count);
    free(errors);
}

/* A grid repeats its pattern every two triangles, so each index is stored relative to the sixth before it. */
static void serialise_indices(Serialiser *serialiser, void *items, size_t bytes)
{
    const size_t period = 6, count = bytes / sizeof(uint32_t);
    uint32_t *indices = items;
    int64_t *steps = NEW_ARRAY(int64_t, count);
    for (size_t i = 0; i < count; i++)
        steps[i] = (int64_t)indices[i] - (i >= period ? indices[i - period] : 0);
    serialise_small_numbers(serialiser, steps, count);
    for (size_t i = 0; serialiser->reading && i < count; i++)
        indices[i] = (uint32_t)(steps[i] + (i >= period ? indices[i - period] : 0));
    free(steps);
}

static void serialise_piece(Serialiser *serialiser, Piece *piece)
{
    piece->shape = (uint32_t)serialise_count(serialiser, piece->shape, FRAME_CAPSULE);
    serialise_rounded(serialiser, piece->size.raw, 3, VERTEX_UNIT);
    serialise_rounded(serialiser, piece->position.raw, 3, VERTEX_UNIT);
    for (size_t column = 0; column < 3; column++)
        serialise_rounded(serialiser, piece->rotation.raw[column], 3, ROTATION_UNIT);
}

static void serialise_model(Serialiser *serialiser, Geometry *geometry)
{
    serialiser_start_table(serialiser);
    serialise_rounded(serialiser, &geometry->particle_radius, 1, VERTEX_UNIT);
    SERIALISE_LENGTH(serialiser, &geometry->vertices, MAX_MODEL_ITEMS);
    SERIALISE_LENGTH(serialiser, &geometry->triangles, MAX_MODEL_ITEMS);
    SERIALISE_LENGTH(serialiser, &geometry->edges, MAX_MODEL_ITEMS);
    SERIALISE_LENGTH(serialiser, &geometry->pieces, MAX_MODEL_ITEMS);
    FOR_EACH (Piece, piece, &geometry->pieces)
        serialise_piece(serialiser, piece);
    Coordinates origins = {0};
    serialise_points(serialiser, geometry->vertices.items, geometry->vertices.count, VERTEX_UNIT, &origins);
    LIST_FREE(&origins);
    serialise_indices(serialiser, geometry->triangles.items, LIST_BYTES(&geometry->triangles));
    serialise_indices(serialiser, geometry->edges.items, LIST_BYTES(&geometry->edges));
}

static void write_models(Serialiser *serialiser, StoredGeometry *stored, const Frame *samples, size_t count)
{
    ModelSet all = {0};
    for (size_t i = 0; i < count; i++)
        FOR_EACH (Model *const, model, &samples[i].models.list)
            model_set_add(&all, *model);
    serialise_count(serialiser, all.list.count, MAX_MODELS);
    FOR_EACH (Model *const, model, &all.list) {
        serialise_model(serialiser, &(*model)->geometry);
        LIST_ADD(&stored->models, model_hold(*model));
    }
    model_set_free(&all);
}

static void read_models(Serialiser *serialiser, StoredGeometry *stored)
{
    const size_t count = serialise_count(serialiser, 0, MAX_MODELS);
    while (stored->models.count < count && !serialiser->failed) {
        Geometry geometry = {0};
        serialise_model(serialiser, &geometry);
        Model *model = model_new(&geometry);
        if (model != NULL)
            LIST_ADD(&stored->models, model);
        else
            serialiser->failed = true;
    }
}

void serialise_models(Serialiser *serialiser, StoredGeometry *stored, const Frame *samples, size_t count)
{
    if (serialiser->reading)
        read_models(serialiser, stored);
    else
        write_models(serialiser, stored, samples, count);
}

/* While writing, the list is in order of id, as it came from a set. */
static size_t index_of_model(const StoredGeometry *stored, ModelId id)
{
    const size_t count = stored->models.count;
    return model_set_index(&(ModelSet){.list = {stored->models.items, count, count}}, id);
}

static void serialise_model_of_body(Serialiser *serialiser, const StoredGeometry *stored, Frame *sample,
                                    FrameBody *body)
{
    const size_t index = serialise_count(
        serialiser, serialiser->reading ? 0 : index_of_model(stored, body->model), MAX_MODELS);
    if (body->shape == FRAME_SOFT)
        body->first_particle = (uint32_t)serialise_count(serialiser, body->first_particle, MAX_PARTICLES);
    if (index >= stored->models.count) {
        serialiser->failed = true;
    } else if (serialiser->reading) {
        body->model = stored->models.items[index]->id;
        model_set_add(&sample->models, stored->models.items[index]);
    }
}

void serialise_geometry(Serialiser *serialiser, StoredGeometry *stored, Frame *sample)
{
    FOR_EACH (FrameBody, body, &sample->bodies)
        if (shape_has_model(body->shape))
            serialise_model_of_body(serialiser, stored, sample, body);
    SERIALISE_LENGTH(serialiser, &sample->particles, MAX_PARTICLES);
    serialise_points(serialiser, sample->particles.items, sample->particles.count, stored->particle_unit,
                     &stored->particles);
    if (serialiser->failed || !frame_has_its_particles(sample))
        serialiser->failed = true;
    else if (serialiser->reading)
        frame_fit_boxes(sample);
}

void stored_geometry_free(StoredGeometry *stored)
{
    FOR_EACH (Model *const, model, &stored->models)
        model_release(*model);
    LIST_FREE(&stored->models);
    LIST_FREE(&stored->particles);
}
