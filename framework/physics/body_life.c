/* The life cycle of a body: allocated, initialised, destroyed, freed.
 *
 * A freed body's record is kept for the next one, with a new id. That is how an old id is recognised. */
#include "physics/bodies.h"
#include "physics/links.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

HkShape hk_sphere(float radius)
{
    return (HkShape){.kind = HK_SPHERE, .radius = radius};
}

HkShape hk_box(float half_x, float half_y, float half_z)
{
    return (HkShape){.kind = HK_BOX, .half_size = {{half_x, half_y, half_z}}};
}

HkShape hk_plane(float normal_x, float normal_y, float normal_z)
{
    return (HkShape){.kind = HK_PLANE, .normal = {{normal_x, normal_y, normal_z}}};
}

static bool need_shape(Call call, const HkShape *shape)
{
    switch (shape->kind) {
    case HK_SPHERE:
        return hk_need_positive(call, "the shape's radius", shape->radius);
    case HK_BOX:
        return hk_need_positive(call, "the shape's half_size.x", shape->half_size.x) &&
               hk_need_positive(call, "the shape's half_size.y", shape->half_size.y) &&
               hk_need_positive(call, "the shape's half_size.z", shape->half_size.z);
    case HK_PLANE:
        return hk_need_direction(call, "the shape's normal", shape->normal);
    }
    return hk_refuse(call, "the shape is of no known kind. Make it with hk_sphere, hk_box or hk_plane.");
}

static HkQuat orientation_of(const HkBodyDef *def)
{
    HkQuat q = def->orientation;
    bool left_out = q.x == 0.0f && q.y == 0.0f && q.z == 0.0f && q.w == 0.0f;
    return left_out ? (HkQuat){.w = 1.0f} : q;
}

static bool need_def(Call call, const HkBodyDef *def)
{
    if (!def)
        return hk_refuse(call, "def is NULL; it must point to an HkBodyDef.");
    if (def->name && strlen(def->name) >= HK_NAME_SIZE)
        return hk_refuse(call, "the name is too long; it may have %d bytes.", HK_NAME_SIZE - 1);
    if (def->colour < 0)
        return hk_refuse(call, "colour is %d; it must be 0 or more.", def->colour);
    return need_shape(call, &def->shape) && hk_need_mass(call, def->shape.kind, def->mass) &&
           hk_need_vector(call, "position", def->position) &&
           hk_need_vector(call, "velocity", def->velocity) &&
           hk_need_orientation(call, orientation_of(def)) &&
           hk_need_vector(call, "angular_velocity", def->angular_velocity) &&
           hk_need_material(call, def->material);
}

static Body *take_record(HkWorld *world)
{
    Body *body = world->free_body;
    if (body) {
        world->free_body = body->next;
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

static HkBodyId allocate(Call call)
{
    Body *body = take_record(call.world);
    if (!body) {
        hk_refuse(call, "memory has run out. Use fewer bodies.");
        return (HkBodyId){.world = call.world};
    }
    body->life = LIFE_ALLOCATED;
    body->handle.id = ++call.world->last_body_id;
    return body->handle;
}

static void assign_shape(Body *body, const HkShape *shape)
{
    body->shape = (HkShape){.kind = shape->kind};
    if (shape->kind == HK_SPHERE) {
        body->shape.radius = shape->radius;
        body->radius = shape->radius;
    } else if (shape->kind == HK_BOX) {
        body->shape.half_size = shape->half_size;
        body->radius = glms_vec3_norm(shape->half_size);
    } else {
        body->shape.normal = unit_vector(shape->normal);
    }
}

static void initialise(HkWorld *world, Body *body, const HkBodyDef *def)
{
    HkBodyId handle = body->handle;
    char name[HK_NAME_SIZE]; /* def->name may point into this very record */
    if (def->name)
        (void)snprintf(name, sizeof name, "%s", def->name);
    else
        (void)snprintf(name, sizeof name, "body%d", handle.id);

    *body = (Body){
        .state = {.id = handle.id,
                  .position = def->position,
                  .velocity = def->velocity,
                  .angular_velocity = def->angular_velocity},
        .life = LIFE_SIMULATED,
        .handle = handle,
        .renewed = true,
        .no_collisions = def->no_collisions,
        .colour = def->colour == 0 && def->mass > 0.0f ? ++world->last_colour : def->colour,
        .user_data = def->user_data,
    };
    (void)snprintf(body->name, sizeof body->name, "%s", name);
    assign_shape(body, &def->shape);
    hk_assign_material(body, def->material);
    hk_assign_orientation(world, body, orientation_of(def));
    hk_assign_mass(world, body, def->mass);
    hk_disturb(body);
    world->any_renewed = true;
}

static void destroy(HkWorld *world, Body *body)
{
    hk_wake(world, body);
    hk_free_links_of(world, body);
    body->life = LIFE_ALLOCATED;
    body->moving = false;
    body->renewed = true;
    world->any_renewed = true;
}

HkBodyId hk_body_alloc(HkWorld *world)
{
    Call call = CALL(world);
    return world && hk_need_between_steps(call) ? allocate(call) : (HkBodyId){.world = world};
}

bool hk_body_init(HkBodyId body, const HkBodyDef *def)
{
    Call call = CALL(body.world);
    Body *record = hk_lookup_body(body);
    if (!record)
        return hk_need_body(call, "body", body) != NULL;
    if (record->life == LIFE_SIMULATED)
        return hk_refuse(call, "body \"%s\" is initialised already. Call hk_body_destroy first.",
                         record->name);
    if (!hk_need_between_steps(call) || !need_def(call, def))
        return false;
    initialise(body.world, record, def);
    return true;
}

HkBodyId hk_body_new(HkWorld *world, const HkBodyDef *def)
{
    Call call = CALL(world);
    if (!world || !hk_need_between_steps(call) || !need_def(call, def))
        return (HkBodyId){.world = world};
    HkBodyId body = allocate(call);
    Body *record = hk_lookup_body(body);
    if (record)
        initialise(world, record, def);
    return body;
}

bool hk_body_destroy(HkBodyId body)
{
    Call call = CALL(body.world);
    Body *record = hk_need_body(call, "body", body);
    if (!record || !hk_need_between_steps(call))
        return false;
    destroy(body.world, record);
    return true;
}

bool hk_body_free(HkBodyId body)
{
    Call call = CALL(body.world);
    Body *record = hk_lookup_body(body);
    if (!record)
        return hk_need_body(call, "body", body) != NULL;
    if (!hk_need_between_steps(call))
        return false;

    if (record->life == LIFE_SIMULATED)
        destroy(body.world, record);
    record->life = LIFE_FREE;
    record->next = body.world->free_body;
    body.world->free_body = record;
    return true;
}

bool hk_body_is_valid(HkBodyId body)
{
    const Body *record = hk_lookup_body(body);
    return record && record->life == LIFE_SIMULATED;
}

HkBodyId hk_body_find(HkWorld *world, const char *name)
{
    for (int i = 0; world && name && i < world->bodies.count; i++) {
        const Body *body = world->bodies.items[i];
        if (body->life == LIFE_SIMULATED && strcmp(body->name, name) == 0)
            return body->handle;
    }
    return (HkBodyId){.world = world};
}
