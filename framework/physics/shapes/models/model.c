/* The life of a model. The world keeps a list of its models, and each counts who holds it: the user, bodies
 * and the parts of compounds. It is freed when the last of them lets go.
 *
 * The user's HkShape holds a model's address and id. That address is followed only once it has been found in
 * the world's list, so a shape that was freed, or belongs to another world, is safely refused. */
#include "physics/shapes/models/model.h"

#include "physics/arguments.h"

#include <stdlib.h>
#include <string.h>

bool hk_world_add_convex_hooks(HkWorld *world, const HkConvexHooks *hooks)
{
    bool has_all_hooks = hooks && hooks->collide_capsule_sphere && hooks->collide_plane_capsule &&
                         hooks->collide_capsule_capsule && hooks->box_support_point &&
                         hooks->capsule_support_point && hooks->hull_support_corner &&
                         hooks->gjk_nearest_on_segment && hooks->gjk_nearest_on_triangle &&
                         hooks->gjk_nearest_in_tetrahedron;
    if (!hk_add_feature(API_CALL(world), FEATURE_CONVEX, has_all_hooks) || !has_all_hooks)
        return false;
    world->convex_hooks = *hooks;
    return true;
}

bool hk_check_model_call(ApiCall call)
{
    return call.world && hk_check_feature(call, FEATURE_CONVEX) && hk_check_between_steps(call);
}

bool hk_check_points(ApiCall call, const char *name, const vec3s *points, int count)
{
    if (!points)
        return hk_refuse(call, "%s is NULL; it must point to an array of %d.", name, count);
    for (int i = 0; i < count; i++) {
        vec3s point = points[i];
        if (!glms_vec3_isvalid(point) || glms_vec3_norm_inf(point) > MAX_COORDINATE)
            return hk_refuse(call, "%s[%d] is (%g, %g, %g); each part must be a finite number from %g to %g.",
                             name, i, (double)point.x, (double)point.y, (double)point.z,
                             (double)-MAX_COORDINATE, (double)MAX_COORDINATE);
    }
    return true;
}

void *hk_model_array(HkModel *draft, const void *contents, int count, size_t item_size)
{
    void *array = malloc((size_t)count * item_size);
    if (array && contents)
        memcpy(array, contents, (size_t)count * item_size);
    draft->arrays[draft->array_count++] = array;
    draft->out_of_memory |= !array;
    return array;
}

static void free_arrays(const HkModel *model)
{
    for (int i = 0; i < model->array_count; i++)
        free(model->arrays[i]);
}

HkShape hk_publish_model(ApiCall call, const HkModel *draft)
{
    Models *models = &call.world->models;
    bool has_room = !draft->out_of_memory && ARRAY_RESERVE(models->all, models->all.count + 1);
    HkModel *model = has_room ? malloc(sizeof *model) : NULL;
    if (!model) {
        free_arrays(draft);
        hk_refuse(call, "memory has run out. Use fewer or smaller shapes.");
        return (HkShape){.kind = draft->kind};
    }
    *model = *draft;
    model->id = ++models->last_id;
    model->holders = 1;
    for (int i = 0; i < model->part_count; i++)
        hk_hold_model(&model->parts[i].shape);
    models->all.items[models->all.count++] = model;
    return (HkShape){.kind = model->kind, .model = model, .model_id = model->id};
}

static int compare_id_with_model(const void *id, const void *entry)
{
    int wanted = *(const int *)id;
    int found = (*(HkModel *const *)entry)->id;
    return (wanted > found) - (wanted < found);
}

/* The entry in the world's list that has this id, or NULL. */
static HkModel **find_entry(const Models *models, int id)
{
    if (models->all.count == 0)
        return NULL;
    return bsearch(&id, models->all.items, (size_t)models->all.count, sizeof(HkModel *),
                   compare_id_with_model);
}

void hk_hold_model(const HkShape *shape)
{
    if (shape->model)
        shape->model->holders++;
}

void hk_release_model(HkWorld *world, const HkShape *shape)
{
    HkModel *model = shape->model;
    if (!model || --model->holders > 0)
        return;
    for (int i = 0; i < model->part_count; i++)
        hk_release_model(world, &model->parts[i].shape);

    Models *models = &world->models;
    HkModel **entry = find_entry(models, model->id);
    HkModel **last = &models->all.items[--models->all.count];
    memmove(entry, entry + 1, (size_t)(last - entry) * sizeof(HkModel *));
    free_arrays(model);
    free(model);
}

void hk_free_models(HkWorld *world)
{
    for (int i = 0; i < world->models.all.count; i++) {
        free_arrays(world->models.all.items[i]);
        free(world->models.all.items[i]);
    }
    free(world->models.all.items);
}

bool hk_check_model(ApiCall call, const HkShape *shape)
{
    const char *name = shape_type(shape)->name;
    if (!shape->model)
        return hk_refuse(call, "the %s is not valid, because making it failed. An earlier message says why.",
                         name);
    HkModel **entry = find_entry(&call.world->models, shape->model_id);
    if (!entry || *entry != shape->model || (*entry)->kind != shape->kind || (*entry)->is_given_up)
        return hk_refuse(
            call, "the %s has been freed, or belongs to another world. Make it again in this one.", name);
    return true;
}

bool hk_shape_is_valid(HkWorld *world, HkShape shape)
{
    if (!world)
        return false;
    /* No messages are produced while the message function runs, so pretend that it does. */
    bool was_in_function = world->messages.in_function;
    world->messages.in_function = true;
    bool is_valid = hk_check_shape(API_CALL(world), &shape);
    world->messages.in_function = was_in_function;
    return is_valid;
}

bool hk_shape_free(HkWorld *world, HkShape shape)
{
    ApiCall call = API_CALL(world);
    if (!world || !hk_check_between_steps(call) || !hk_check_shape(call, &shape))
        return false;
    shape = shape_type(&shape)->normalise(&shape);
    if (shape.model)
        shape.model->is_given_up = true;
    hk_release_model(world, &shape);
    return true;
}

HkShape hk_normalise_model(const HkShape *shape)
{
    return (HkShape){.kind = shape->kind, .model = shape->model, .model_id = shape->model_id};
}

float hk_model_outer_radius(const HkShape *shape)
{
    return shape->model->outer_radius;
}

float hk_model_inner_radius(const HkShape *shape)
{
    return shape->model->inner_radius;
}

float hk_model_volume(const HkShape *shape)
{
    return shape->model->volume;
}

vec3s hk_model_inertia(const HkShape *shape, const HkHooks *hooks, float mass)
{
    (void)hooks;
    return glms_vec3_scale(shape->model->moments, mass);
}
