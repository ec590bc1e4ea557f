/* A body is drawn with the matrix that its frame holds, right or wrong, so that a wrong one shows. */
#include "render/scene/draw_bodies.h"

#include "render/gl/meshes.h"

#define LARGEST_STRETCH 3.0f /* a matrix that stretches more is scaled back, lest one body fill the view */
#define MAX_BADGED 40        /* bodies; on more, the badges that name the faces would be clutter */
#define CROWD 150.0f         /* bodies; beyond this many, spheres get coarser and ghosts fainter */

typedef struct Solid {
    mat3s shape; /* the rotation matrix, its columns scaled by the half sizes */
    vec3s position;
    Colour colour;
    float style[3]; /* 1 or 0: hatched, highlighted, wears badges */

    /* The order of drawing. */
    bool is_ghost;
    int mesh;
    float depth;
} Solid;

struct Solids {
    GLuint sphere_programs[PASS_COUNT], box_programs[PASS_COUNT];
    Meshes meshes;
    GLuint buffer;
    LIST(Solid) placed;
};

Solids *solids_new(Quality quality, Problem *problem)
{
    Solids *solids = NEW(Solids);
    solids->meshes = meshes_new();
    glGenBuffers(1, &solids->buffer);
    for (Pass pass = 0; pass < PASS_COUNT; pass++) {
        solids->sphere_programs[pass] = stage_program("solid", quality, pass, "SPHERE", problem);
        solids->box_programs[pass] = stage_program("solid", quality, pass, "BOX", problem);
        if (solids->sphere_programs[pass] == 0 || solids->box_programs[pass] == 0) {
            solids_free(solids);
            return NULL;
        }
    }
    return solids;
}

void solids_free(Solids *solids)
{
    if (solids == NULL)
        return;
    for (Pass pass = 0; pass < PASS_COUNT; pass++) {
        glDeleteProgram(solids->sphere_programs[pass]);
        glDeleteProgram(solids->box_programs[pass]);
    }
    glDeleteBuffers(1, &solids->buffer);
    meshes_free(&solids->meshes);
    LIST_FREE(&solids->placed);
    free(solids);
}

/* A matrix with a NaN in it draws the body unturned; remarks.c says so beside it. */
static mat3s shape_of(const FrameBody *body)
{
    mat3s shape = body->rotation;
    float stretch = 0;
    for (int i = 0; i < 3; i++)
        stretch += glms_vec3_norm2(shape.col[i]) / 3;
    stretch = sqrtf(stretch);
    if (!isfinite(stretch))
        shape = glms_mat3_identity();
    else if (stretch > LARGEST_STRETCH)
        shape = glms_mat3_scale(shape, LARGEST_STRETCH / stretch);
    for (int i = 0; i < 3; i++)
        shape.col[i] = glms_vec3_scale(shape.col[i], body->size.raw[i]);
    return shape;
}

/* A fixed body is grey and hatched, unless the scene gave it a colour to make an exhibit of it. */
static bool is_scenery(const FrameBody *body)
{
    return body->mass == 0 && body->colour == 0;
}

static Colour colour_of(const FrameBody *body)
{
    if (is_scenery(body))
        return palette.fixed;
    const Colour colour = palette_body(body->colour);
    return body->asleep ? colour_mix(colour, palette.sky, 0.45f) : colour;
}

static float crowding(const Stage *stage)
{
    return fmaxf(1, (float)stage->view->frame->bodies.count / CROWD);
}

static int mesh_of(const FrameBody *body, const Stage *stage)
{
    if (body->shape == FRAME_BOX)
        return MESH_BOX;
    const float allowed = stage->quality == QUALITY_FINE ? fminf(0.08f * crowding(stage), 0.25f)
                                                         : fminf(0.3f * crowding(stage), 0.8f); /* points */
    return mesh_for_sphere(allowed / (body->size.x * lens_scale(&stage->lens, body->position)));
}

static void place(Solids *solids, Stage *stage, const FrameBody *body, Colour colour, bool is_ghost)
{
    if (body->shape == FRAME_PLANE || !place_is_drawable(body->position) || !place_is_drawable(body->size))
        return;
    const bool is_highlighted = body->id != 0 && body->id == stage->view->highlighted;
    const bool wears_badges = stage->view->frame->bodies.count <= MAX_BADGED;
    const Solid solid = {
        .shape = shape_of(body),
        .position = body->position,
        .colour = colour,
        .style = {is_scenery(body), is_highlighted, wears_badges},
        .is_ghost = is_ghost,
        .mesh = mesh_of(body, stage),
        .depth = lens_depth(&stage->lens, body->position),
    };
    LIST_ADD(&solids->placed, solid);

    const vec3s *sides = solid.shape.col;
    const vec3s extent = glms_vec3_add(glms_vec3_abs(sides[0]),
                                       glms_vec3_add(glms_vec3_abs(sides[1]), glms_vec3_abs(sides[2])));
    stage_include(stage, body->position, glms_vec3_norm(extent));
    const vec3s seen = glms_vec3_scale(body->size, lens_scale(&stage->lens, body->position));
    stage->covered += seen.x * seen.y + seen.y * seen.z + seen.z * seen.x;
}

/* In m. How a sphere is turned does not show in its outline. */
static float gap_between(const FrameBody *ghost, const FrameBody *twin)
{
    if (twin == NULL)
        return INFINITY;
    float gap = glms_vec3_distance(ghost->position, twin->position);
    for (int i = 0; i < 3 && ghost->shape == FRAME_BOX; i++)
        gap += ghost->size.raw[i] * glms_vec3_distance(ghost->rotation.col[i], twin->rotation.col[i]);
    return gap;
}

static void place_ghosts(Solids *solids, Stage *stage)
{
    FOR_EACH (const FrameBody, ghost, &stage->view->ghost->bodies) {
        const float gap = gap_between(ghost, frame_body(stage->view->frame, ghost->id));
        const float strength = stage_ghost_strength(stage, ghost->position, gap) / sqrtf(crowding(stage));
        if (strength > 0)
            place(solids, stage, ghost, colour_faded(palette.reference, strength), true);
    }
}

/* Each mesh's instances together, and the nearest first, so that what they hide is never shaded. */
static int drawing_order(const void *first, const void *second)
{
    const Solid *a = first, *b = second;
    if (a->is_ghost != b->is_ghost)
        return a->is_ghost - b->is_ghost;
    return a->mesh != b->mesh ? b->mesh - a->mesh : (a->depth > b->depth) - (a->depth < b->depth);
}

void solids_place(Solids *solids, Stage *stage)
{
    solids->placed.count = 0;
    FOR_EACH (const FrameBody, body, &stage->view->frame->bodies)
        place(solids, stage, body, colour_of(body), false);
    if (stage->view->ghost != NULL)
        place_ghosts(solids, stage);
    if (solids->placed.count > 0)
        qsort(solids->placed.items, solids->placed.count, sizeof(Solid), drawing_order);
    buffer_fill(solids->buffer, solids->placed.items, solids->placed.count, sizeof(Solid));
}

static void draw_alike(const Solids *solids, Pass pass, size_t first, size_t count)
{
    static const Attribute attributes[] = {
        {2, 3, offsetof(Solid, shape.col[0])}, {3, 3, offsetof(Solid, shape.col[1])},
        {4, 3, offsetof(Solid, shape.col[2])}, {5, 3, offsetof(Solid, position)},
        {6, 0, offsetof(Solid, colour)},       {7, 3, offsetof(Solid, style)},
    };
    const int mesh = solids->placed.items[first].mesh;
    glUseProgram(mesh == MESH_BOX ? solids->box_programs[pass] : solids->sphere_programs[pass]);
    layout_apply(&(Layout){attributes, COUNT_OF(attributes), sizeof(Solid), true}, solids->buffer, first);
    const bool coarser_will_do = pass == PASS_SHADOW && mesh > MESH_COARSEST_SPHERE;
    meshes_draw(&solids->meshes, coarser_will_do ? mesh - 1 : mesh, count);
}

void solids_draw(const Solids *solids, Pass pass)
{
    const Solid *placed = solids->placed.items;
    glBindVertexArray(solids->meshes.vertex_array);
    glEnable(GL_CULL_FACE);
    for (size_t first = 0, end = 0; first < solids->placed.count; first = end) {
        while (end < solids->placed.count && placed[end].mesh == placed[first].mesh &&
               placed[end].is_ghost == placed[first].is_ghost)
            end++;
        if (placed[first].is_ghost == (pass == PASS_GHOST))
            draw_alike(solids, pass, first, end - first);
    }
    glDisable(GL_CULL_FACE);
}
