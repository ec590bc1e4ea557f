/* The compound shape: several convex parts that move as one rigid body. */
#include "physics/arguments.h"
#include "physics/shapes/models/model.h"

static bool check_part(ApiCall call, const HkPart *part, int index)
{
    HkShapeKind kind = part->shape.kind;
    if (!hk_check_shape(call, &part->shape))
        return false;
    if (kind == HK_PLANE || kind == HK_COMPOUND || kind == HK_MESH)
        return hk_refuse(call, "parts[%d] is a %s; a part must be a sphere, a box, a capsule or a hull.",
                         index, shape_type(&part->shape)->name);
    return hk_check_vector(call, "a part's position", part->position) &&
           hk_check_orientation(call, hk_complete_orientation(part->orientation)) &&
           hk_check_not_negative(call, "a part's density", part->density);
}

static bool check_parts(ApiCall call, const HkPart *parts, int count)
{
    if (count < 1 || count > HK_MAX_PARTS)
        return hk_refuse(call, "count is %d; a compound needs from 1 to %d parts.", count, HK_MAX_PARTS);
    if (!parts)
        return hk_refuse(call, "parts is NULL; it must point to an array of %d.", count);
    for (int i = 0; i < count; i++) {
        if (!check_part(call, &parts[i], i))
            return false;
    }
    return true;
}

/* Its position is that of its centre of mass, but still in the user's coordinates. */
static Part stored_part(const HkWorld *world, const HkPart *given)
{
    Part part = {.shape = shape_type(&given->shape)->normalise(&given->shape),
                 .position = given->position,
                 .rotation = hk_rotation_of(world, hk_complete_orientation(given->orientation))};
    if (part.shape.model)
        part.position = glms_vec3_add(part.position, glms_mat3_mulv(part.rotation, part.shape.model->centre));
    return part;
}

/* Sets each part's fraction of the mass, and moves the parts so that the centre of mass is their origin. */
static void find_centre_of_mass(HkModel *draft, const HkPart *given, Part *parts, float *fractions)
{
    float total = 0.0f;
    for (int i = 0; i < draft->part_count; i++) {
        float volume = shape_type(&parts[i].shape)->volume(&parts[i].shape);
        draft->volume += volume;
        fractions[i] = volume * (given[i].density > 0.0f ? given[i].density : 1.0f);
        total += fractions[i];
    }
    for (int i = 0; i < draft->part_count; i++) {
        fractions[i] /= total;
        draft->centre = add_scaled(draft->centre, parts[i].position, fractions[i]);
    }
    for (int i = 0; i < draft->part_count; i++)
        parts[i].position = glms_vec3_sub(parts[i].position, draft->centre);
}

/* The parallel axis theorem: each part adds its own inertia, and that of its mass at its centre. */
static void find_inertia(HkModel *draft, const HkHooks *hooks, const Part *parts, const float *fractions)
{
    mat3s tensor = glms_mat3_zero();
    for (int i = 0; i < draft->part_count; i++) {
        const HkShape *shape = &parts[i].shape;
        mat3s axes =
            shape->model ? glms_mat3_mul(parts[i].rotation, shape->model->principal_axes) : parts[i].rotation;
        hk_add_solid_inertia(&tensor, shape_type(shape)->inertia(shape, hooks, fractions[i]), &axes);
        hk_add_point_inertia(&tensor, fractions[i], parts[i].position);
    }
    hk_find_principal_axes(draft, tensor);
}

static void find_radii(HkModel *draft, const Part *parts)
{
    draft->inner_radius = INFINITY;
    for (const Part *part = parts; part < parts + draft->part_count; part++) {
        const ShapeType *type = shape_type(&part->shape);
        float reach = glms_vec3_norm(part->position) + type->outer_radius(&part->shape);
        draft->outer_radius = glm_max(draft->outer_radius, reach);
        draft->inner_radius = glm_min(draft->inner_radius, type->inner_radius(&part->shape));
    }
}

static void build_bvh(HkModel *draft, const Part *parts)
{
    BvhNode leaves[HK_MAX_PARTS];
    for (int i = 0; i < draft->part_count; i++) {
        HkBody pose = {.position = parts[i].position, .rotation = parts[i].rotation};
        leaves[i] =
            (BvhNode){.aabb = shape_type(&parts[i].shape)->aabb(&parts[i].shape, &pose, 0.0f), .item = i};
    }
    draft->bvh.nodes = hk_model_array(draft, NULL, 2 * draft->part_count, sizeof(BvhNode));
    if (draft->bvh.nodes)
        hk_build_bvh(&draft->bvh, leaves, draft->part_count);
}

HkShape hk_compound(HkWorld *world, const HkPart *parts, int count)
{
    ApiCall call = API_CALL(world);
    if (!hk_check_model_call(call) || !check_parts(call, parts, count))
        return (HkShape){.kind = HK_COMPOUND};

    HkModel draft = {.kind = HK_COMPOUND, .part_count = count};
    Part stored[HK_MAX_PARTS];
    float fractions[HK_MAX_PARTS];
    for (int i = 0; i < count; i++)
        stored[i] = stored_part(world, &parts[i]);
    find_centre_of_mass(&draft, parts, stored, fractions);
    find_radii(&draft, stored);
    if (!glms_vec3_isvalid(draft.centre) || !(draft.outer_radius <= MAX_COORDINATE)) {
        hk_refuse(call, "the parts are too large, too small or too far apart. Give their sizes in metres.");
        return (HkShape){.kind = HK_COMPOUND};
    }
    find_inertia(&draft, &world->hooks, stored, fractions);
    build_bvh(&draft, stored);
    draft.parts = hk_model_array(&draft, stored, count, sizeof(Part));
    return hk_publish_model(call, &draft);
}

static Aabb aabb(const HkShape *compound, const HkBody *body, float margin)
{
    const HkModel *model = compound->model;
    Aabb whole = EMPTY_AABB;
    for (const Part *part = model->parts; part < model->parts + model->part_count; part++) {
        HkBody pose = pose_of_part(part, body);
        Aabb of_part = shape_type(&part->shape)->aabb(&part->shape, &pose, margin);
        whole = aabb_union(&whole, &of_part);
    }
    return whole;
}

static RayEntry cast_at_part(const HkModel *model, int index, Ray ray)
{
    const Part *part = &model->parts[index];
    Ray local = {into_axes(&part->rotation, glms_vec3_sub(ray.origin, part->position)),
                 into_axes(&part->rotation, ray.direction)};
    RayEntry entry = shape_type(&part->shape)->cast_ray(&part->shape, local);
    entry.normal = glms_mat3_mulv(part->rotation, entry.normal);
    return entry;
}

static bool has_entered_already(RayEntry entry)
{
    return entry.distance < 0.0f && !is_zero(entry.normal);
}

/* A ray that starts inside one part ignores the others too. It does start there if the entry lies behind it
 * whichever way it points. */
static RayEntry cast_ray(const HkShape *compound, Ray ray)
{
    const HkModel *model = compound->model;
    const Ray backward = {ray.origin, glms_vec3_negate(ray.direction)};
    const Aabb origin = {ray.origin, ray.origin};
    for (int cursor = 0, part; bvh_next_overlap(&model->bvh, &origin, &cursor, &part);) {
        if (has_entered_already(cast_at_part(model, part, ray)) &&
            has_entered_already(cast_at_part(model, part, backward)))
            return RAY_MISS;
    }
    return hk_cast_through_bvh(model, ray, cast_at_part);
}

const ShapeType hk_compound_type = {
    .name = "compound",
    MODEL_FUNCTIONS,
    .volume = hk_model_volume,
    .inertia = hk_model_inertia,
    .aabb = aabb,
    .cast_ray = cast_ray,
};
