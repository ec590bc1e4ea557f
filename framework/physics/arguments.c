/* Checks the arguments of public calls, and words the refusals. */
#include "physics/arguments.h"

#include <float.h>
#include <string.h>

Body *hk_lookup_body(HkBodyId handle)
{
    if (!handle.world || handle.slot < 0 || handle.slot >= handle.world->bodies.count)
        return NULL;
    Body *body = handle.world->bodies.items[handle.slot];
    return body->stage != BODY_FREE && body->handle.id == handle.id ? body : NULL;
}

Body *hk_checked_body(ApiCall call, const char *name, HkBodyId handle)
{
    Body *body = hk_lookup_body(handle);
    if (body && body->stage == BODY_SIMULATED)
        return body;

    if (body)
        hk_refuse(call,
                  "%s (id %d) is not in the simulation: it was destroyed or never initialised. "
                  "Call hk_body_init first.",
                  name, handle.id);
    else if (handle.id > 0)
        hk_refuse(call,
                  "%s (id %d) has been removed from the world. Ask hk_body_is_valid before using an "
                  "id that may have been freed.",
                  name, handle.id);
    else
        hk_refuse(call, "%s is not a valid id: making or finding that body failed.", name);
    return NULL;
}

bool hk_check_two_bodies(ApiCall call, const char *what, HkBodyId a, HkBodyId b, Body *bodies[2])
{
    bodies[0] = hk_checked_body(call, "body a", a);
    bodies[1] = bodies[0] ? hk_checked_body(call, "body b", b) : NULL;
    if (!bodies[1])
        return false;
    if (a.world != b.world)
        return hk_refuse(call, "body a and body b are in different worlds; %s needs both in one.", what);
    if (bodies[0] == bodies[1])
        return hk_refuse(call, "body a and body b are the same, \"%s\"; %s needs two.", bodies[0]->name,
                         what);
    return true;
}

Body *hk_body_to_change(ApiCall call, HkBodyId handle, const char *name, vec3s value)
{
    Body *body = hk_checked_body(call, "body", handle);
    if (!body || !hk_check_vector(call, name, value))
        return NULL;
    hk_disturb(body);
    return body;
}

bool hk_check_feature(ApiCall call, Feature feature)
{
    static const char *const ADDED_BY[FEATURE_COUNT] = {[FEATURE_JOINTS] = "hk_world_add_joint_hooks",
                                                        [FEATURE_CONVEX] = "hk_world_add_convex_hooks",
                                                        [FEATURE_PARTICLES] = "hk_world_add_particle_hooks"};
    const int sheet = hk_sheet_of_feature(feature);
    if (has_feature(call.world, feature))
        return true;
    if (ADDED_BY[feature])
        return hk_refuse(
            call,
            "this needs the hooks of sheet %d. In a scene, set .sheet = %d or add .also_uses = {%d}. "
            "In a program of your own, call %s first.",
            sheet, sheet, sheet, ADDED_BY[feature]);
    return hk_refuse(call,
                     "this needs the hooks of sheet %d, but the world is of sheet %d. Give the world or "
                     "scene a later sheet.",
                     sheet, call.world->sheet);
}

bool hk_add_feature(ApiCall call, Feature feature, bool has_all_hooks)
{
    if (!call.world || !hk_check_idle(call))
        return false;
    if (call.world->sheet != HK_LAST_SHEET)
        return hk_refuse(
            call, "sheet %d builds on sheet %d, but the world is of sheet %d. Make it with HK_LAST_SHEET.",
            hk_sheet_of_feature(feature), HK_LAST_SHEET, call.world->sheet);
    if (!has_all_hooks)
        return hk_refuse(call, "the table of hooks is NULL, or one of its hooks is. Fill in all of them.");
    call.world->features |= 1U << feature;
    return true;
}

bool hk_check_idle(ApiCall call)
{
    return (call.world->activity == ACTIVITY_IDLE && !call.world->messages.in_function) ||
           hk_refuse(call, "the world is in the middle of a step. Call this after hk_world_step returns.");
}

bool hk_check_between_steps(ApiCall call)
{
    return call.world->activity != ACTIVITY_STEPPING ||
           hk_refuse(call, "this cannot be done in a velocity or position function. Do it between steps, or "
                           "in the contact function.");
}

bool hk_check_name_and_colour(ApiCall call, const char *name, int colour)
{
    if (name && strlen(name) >= HK_NAME_SIZE)
        return hk_refuse(call, "the name is too long; it may have %d bytes.", HK_NAME_SIZE - 1);
    return colour >= 0 || hk_refuse(call, "colour is %d; it must be 0 or more.", colour);
}

bool hk_check_group(ApiCall call, const char *name, int group)
{
    return (group >= 0 && group < HK_GROUP_COUNT) ||
           hk_refuse(call, "%s is %d; it must be from 0 to %d.", name, group, HK_GROUP_COUNT - 1);
}

bool hk_check_finite(ApiCall call, const char *name, float value)
{
    return isfinite(value) || hk_refuse(call, "%s is %g; it must be a finite number.", name, (double)value);
}

bool hk_check_positive(ApiCall call, const char *name, float value)
{
    /* Numbers below FLT_MIN are refused too, because their reciprocal can be infinite. */
    return (isfinite(value) && value >= FLT_MIN) ||
           hk_refuse(call, "%s is %g; it must be finite and above 0.", name, (double)value);
}

bool hk_check_not_negative(ApiCall call, const char *name, float value)
{
    return value == 0.0f || (isfinite(value) && value >= FLT_MIN) ||
           hk_refuse(call, "%s is %g; it must be finite, and 0 or more.", name, (double)value);
}

bool hk_check_fraction(ApiCall call, const char *name, float value)
{
    return (value >= 0.0f && value <= 1.0f) ||
           hk_refuse(call, "%s is %g; it must be from 0 to 1.", name, (double)value);
}

bool hk_check_vector(ApiCall call, const char *name, vec3s vector)
{
    return (isfinite(vector.x) && isfinite(vector.y) && isfinite(vector.z)) ||
           hk_refuse(call, "%s is (%g, %g, %g); each part must be a finite number.", name, (double)vector.x,
                     (double)vector.y, (double)vector.z);
}

bool hk_check_direction(ApiCall call, const char *name, vec3s direction)
{
    return hk_check_vector(call, name, direction) &&
           (!is_zero(direction) || hk_refuse(call, "%s is (0, 0, 0); it must point somewhere.", name));
}
