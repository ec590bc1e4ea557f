/* A model is the geometry of a hull, a compound or a mesh. It belongs to a world, and bodies share it.
 *
 * Hooks expect a body's position to be its centre of mass. So a model is stored with its centre of mass at
 * the origin, and remembers where that point is in the coordinates in which the user described it. Its axes
 * are the user's. See bodies/own_coordinates.c for how the public functions hide the difference. */
#ifndef PHYSICS_SHAPES_MODELS_MODEL_H
#define PHYSICS_SHAPES_MODELS_MODEL_H

#include "physics/shapes/models/bvh.h"
#include "physics/shapes/models/polytope.h"
#include "physics/tuning.h"

enum {
    MAX_MODEL_ARRAYS = 5
};

/* A part of a compound, as it is stored. */
typedef struct Part {
    HkShape shape;
    vec3s position; /* m, from the compound's centre of mass to its own */
    mat3s rotation;
} Part;

struct HkModel {
    Polytope polytope;  /* of a hull */
    float outer_radius; /* m */
    float inner_radius; /* m; for a compound, that of its thinnest part */
    float rim_radius;   /* m, of a cylinder, which collides as if its rims were true circles; otherwise 0 */

    const vec3s *vertices; /* m, of a hull or a mesh */
    const int *triangles;  /* three vertices each */
    int vertex_count;
    int triangle_count;
    const Part *parts; /* of a compound */
    int part_count;
    Bvh bvh; /* over the triangles of a mesh, or the parts of a compound */

    vec3s centre;         /* m, the centre of mass in the user's coordinates; 0 for a mesh */
    float volume;         /* m^3 */
    vec3s moments;        /* m^2, the principal moments of inertia for each kg */
    mat3s principal_axes; /* the columns are the axes of those moments */
    bool is_skewed;       /* those are not its own x, y and z */

    HkShapeKind kind;
    int id;             /* 1, 2, 3, ... in order of creation, and never reused */
    int holders;        /* the bodies and parts that have it, and the user until hk_shape_free */
    bool is_given_up;   /* by the user */
    bool out_of_memory; /* one of its arrays could not be allocated */
    void *arrays[MAX_MODEL_ARRAYS];
    int array_count;
};

/* ---- model.c: making and freeing ---- */

/* Checks that a model can be made now. */
bool hk_check_model_call(ApiCall call);
/* Checks `count` points of the user's, whose array is called `name`. */
bool hk_check_points(ApiCall call, const char *name, const vec3s *points, int count);
/* Gives a model that is being made an array, filled from `contents` unless that is NULL. If memory has run
 * out, it notes that in the model and returns NULL. */
void *hk_model_array(HkModel *draft, const void *contents, int count, size_t item_size);
/* Moves a finished model into the world, and returns its shape. If memory has run out, now or earlier, it
 * frees the model's arrays and refuses the call. */
HkShape hk_publish_model(ApiCall call, const HkModel *draft);

/* These two do nothing for a shape that has no model. */
void hk_hold_model(const HkShape *shape);
void hk_release_model(HkWorld *world, const HkShape *shape);
void hk_free_models(HkWorld *world);

/* The functions of a ShapeType that are the same for all models. */
bool hk_check_model(ApiCall call, const HkShape *shape);
HkShape hk_normalise_model(const HkShape *shape);
float hk_model_outer_radius(const HkShape *shape);
float hk_model_inner_radius(const HkShape *shape);
float hk_model_volume(const HkShape *shape);
vec3s hk_model_inertia(const HkShape *shape, const HkHooks *hooks, float mass);

#define MODEL_FUNCTIONS                                                                              \
    .check = hk_check_model, .normalise = hk_normalise_model, .outer_radius = hk_model_outer_radius, \
    .inner_radius = hk_model_inner_radius

/* ---- inertia_tensor.c ---- */

/* Adds to an inertia tensor that of a point mass at `offset`. */
void hk_add_point_inertia(mat3s *tensor, float mass, vec3s offset);
/* Adds that of a solid about its own centre, whose principal axes are the columns of `axes`. */
void hk_add_solid_inertia(mat3s *tensor, vec3s moments, const mat3s *axes);
/* Sets the model's moments and principal axes from its inertia tensor for each kg. */
void hk_find_principal_axes(HkModel *draft, mat3s tensor);

/* The position and rotation that a part has in the world. The other fields are zero. */
static inline HkBody pose_of_part(const Part *part, const HkBody *compound)
{
    return (HkBody){.position = local_to_world(compound, part->position),
                    .rotation = glms_mat3_mul(compound->rotation, part->rotation)};
}

static inline void get_triangle(const HkModel *model, int triangle, vec3s corners[3])
{
    for (int i = 0; i < 3; i++)
        corners[i] = model->vertices[model->triangles[3 * triangle + i]];
}

/* The triangle's normal, with a length of twice its area. */
static inline vec3s area_vector(const vec3s corners[3])
{
    return glms_vec3_cross(glms_vec3_sub(corners[1], corners[0]), glms_vec3_sub(corners[2], corners[0]));
}

#endif
