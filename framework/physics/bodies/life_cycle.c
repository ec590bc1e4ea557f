/* The life cycle of a body: it is allocated, initialised, destroyed and finally freed.
 *
 * A freed body's slot is reused for a later body, which gets a new id. A handle holds both the slot and the
 * id, so a handle to a freed body can always be recognised. */
#include "physics/arguments.h"
#include "physics/shapes/models/model.h"

#include <stdlib.h>
#include <string.h>

static bool check_def(ApiCall call, const HkBodyDef *def)
{
    if (!def)
        return hk_refuse(call, "def is NULL; it must point to an HkBodyDef.");
    if (!hk_check_name_and_colour(call, def->name, def->colour))
        return false;
    return hk_check_shape(call, &def->shape) && hk_check_mass(call, &def->shape, def->mass) &&
           hk_check_vector(call, "position", def->position) &&
           hk_check_vector(call, "velocity", def->velocity) &&
           hk_check_orientation(call, hk_complete_orientation(def->orientation)) &&
           hk_check_vector(call, "angular_velocity", def->angular_velocity) &&
           hk_check_material(call, def->material) && hk_check_group(call, "group", def->group);
}

/* Reuses a free slot if there is one. Returns NULL if memory has run out. */
static Body *take_slot(HkWorld *world)
{
    Body *body = world->body_pool.first_free;
    if (body) {
        world->body_pool.first_free = body->next_free;
        return body;
    }
    if (!ARRAY_RESERVE(world->bodies, world->bodies.count + 1))
        return NULL;
    body = calloc(1, sizeof *body);
    if (body) {
        body->handle = (HkBodyId){.world = world, .slot = world->bodies.count};
        world->bodies.items[world->bodies.count++] = body;
    }
    return body;
}

static HkBodyId allocate(ApiCall call)
{
    Body *body = take_slot(call.world);
    if (!body) {
        hk_refuse(call, "memory has run out. Use fewer bodies.");
        return (HkBodyId){.world = call.world};
    }
    body->stage = BODY_ALLOCATED;
    body->handle.id = ++call.world->body_pool.last_id;
    return body->handle;
}

static void assign_shape(Body *body, const HkShape *shape)
{
    const ShapeType *type = shape_type(shape);
    body->shape = type->normalise(shape);
    hk_hold_model(&body->shape);
    body->outer_radius = type->outer_radius(&body->shape);
    body->inner_radius = type->inner_radius(&body->shape);
    body->size =
        must_be_fixed(type) ? INFINITY : glm_max(body->inner_radius, body->outer_radius / MAX_SLENDERNESS);
}

/* Writes "body" and the id. With snprintf, a small world would need a sixth more memory, just for that
 * function's code. */
static void write_default_name(char name[HK_NAME_SIZE], int id)
{
    memcpy(name, "body", sizeof "body");
    size_t end = strlen(name);
    for (int rest = id; rest > 0; rest /= 10)
        end++;
    for (int rest = id; rest > 0; rest /= 10)
        name[--end] = (char)('0' + rest % 10);
}

static void initialise(HkWorld *world, Body *body, const HkBodyDef *def)
{
    HkBodyId handle = body->handle;
    char name[HK_NAME_SIZE] = ""; /* a copy, because def->name may point to this body's old name */
    if (def->name)
        memcpy(name, def->name, strlen(def->name));
    else
        write_default_name(name, handle.id);

    *body = (Body){
        .state = {.id = handle.id, .velocity = def->velocity, .angular_velocity = def->angular_velocity},
        .stage = BODY_SIMULATED,
        .handle = handle,
        .no_collisions = def->no_collisions,
        .sensor = def->sensor,
        .group = def->group,
        .material = hk_complete_material(def->material),
        .proxy = {.unchecked = body->proxy.unchecked, .leaf = -1, .aabb = EMPTY_AABB},
        .colour = def->colour == 0 && def->mass > 0.0f ? ++world->body_pool.last_colour : def->colour,
        .joints = {.first_link_end = -1, .plane_joint_index = -1},
        .user_data = def->user_data,
    };
    memcpy(body->name, name, sizeof name);
    assign_shape(body, &def->shape);
    hk_assign_orientation(world, body, hk_complete_orientation(def->orientation));
    body->state.position = hk_centre_for(body, def->position);
    hk_assign_mass(world, body, def->mass);
    hk_disturb(body);
    hk_invalidate_pairs(world, body);
    world->sensors.any |= def->sensor;
    world->patches.any |= def->shape.kind == HK_COMPOUND || def->shape.kind == HK_MESH;
    hk_warn_if_size_is_extreme(world, body);
}

static void destroy(HkWorld *world, Body *body)
{
    hk_wake(world, body);
    hk_free_links_of(world, body);
    hk_free_plane_joint_of(world, body);
    hk_free_pair_materials_of(body);
    hk_tree_remove(&world->broad_phase.tree, body);
    hk_release_model(world, &body->shape);
    body->shape.model = NULL;
    body->principal_axes = NULL;
    body->stage = BODY_ALLOCATED;
    body->moving = false;
    hk_invalidate_pairs(world, body);
}

HkBodyId hk_body_alloc(HkWorld *world)
{
    ApiCall call = API_CALL(world);
    return world && hk_check_between_steps(call) ? allocate(call) : (HkBodyId){.world = world};
}

bool hk_body_init(HkBodyId body, const HkBodyDef *def)
{
    ApiCall call = API_CALL(body.world);
    Body *record = hk_lookup_body(body);
    if (!record)
        return hk_checked_body(call, "body", body) != NULL; /* refuses, and says why */
    if (record->stage == BODY_SIMULATED)
        return hk_refuse(call, "body \"%s\" is initialised already. Call hk_body_destroy first.",
                         record->name);
    if (!hk_check_between_steps(call) || !check_def(call, def))
        return false;
    initialise(body.world, record, def);
    return true;
}

HkBodyId hk_body_new(HkWorld *world, const HkBodyDef *def)
{
    ApiCall call = API_CALL(world);
    if (!world || !hk_check_between_steps(call) || !check_def(call, def))
        return (HkBodyId){.world = world};
    HkBodyId body = allocate(call);
    Body *record = hk_lookup_body(body);
    if (record)
        initialise(world, record, def);
    return body;
}

bool hk_body_destroy(HkBodyId body)
{
    ApiCall call = API_CALL(body.world);
    Body *record = hk_checked_body(call, "body", body);
    if (!record || !hk_check_between_steps(call))
        return false;
    destroy(body.world, record);
    return true;
}

bool hk_body_free(HkBodyId body)
{
    ApiCall call = API_CALL(body.world);
    Body *record = hk_lookup_body(body);
    if (!record)
        return hk_checked_body(call, "body", body) != NULL; /* refuses, and says why */
    if (!hk_check_between_steps(call))
        return false;

    if (record->stage == BODY_SIMULATED)
        destroy(body.world, record);
    record->stage = BODY_FREE;
    record->next_free = body.world->body_pool.first_free;
    body.world->body_pool.first_free = record;
    return true;
}

bool hk_body_is_valid(HkBodyId body)
{
    const Body *record = hk_lookup_body(body);
    return record && record->stage == BODY_SIMULATED;
}

HkBodyId hk_body_find(HkWorld *world, const char *name)
{
    for (int i = 0; world && name && i < world->bodies.count; i++) {
        const Body *body = world->bodies.items[i];
        if (body->stage == BODY_SIMULATED && strcmp(body->name, name) == 0)
            return body->handle;
    }
    return (HkBodyId){.world = world};
}
