/* Refusals and warnings, and the checks of arguments that lead to them. */
#include "physics/guard.h"

#include <float.h>
#include <stdarg.h>
#include <stdio.h>

static void leave_message(Call call, HkMessageKind kind, const char *format, va_list arguments)
    __attribute__((format(printf, 3, 0)));

static void leave_message(Call call, HkMessageKind kind, const char *format, va_list arguments)
{
    HkWorld *world = call.world;
    /* A message function whose own call is refused would be called again, without end. */
    if (!world || world->in_message_function)
        return;
    int length = call.function ? snprintf(world->message, sizeof world->message, "%s: ", call.function) : 0;
    (void)vsnprintf(world->message + length, sizeof world->message - (size_t)length, format, arguments);
    world->in_message_function = true;
    if (world->on_message)
        world->on_message(kind, world->message, world->message_data);
    world->in_message_function = false;
}

bool hk_refuse(Call call, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    leave_message(call, HK_REFUSAL, format, arguments);
    va_end(arguments);
    return false;
}

void hk_warn(HkWorld *world, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    leave_message((Call){.world = world}, HK_WARNING, format, arguments);
    va_end(arguments);
}

Body *hk_lookup_body(HkBodyId body)
{
    if (!body.world || body.slot < 0 || body.slot >= body.world->bodies.count)
        return NULL;
    Body *record = body.world->bodies.items[body.slot];
    return record->life != LIFE_FREE && record->handle.id == body.id ? record : NULL;
}

Body *hk_need_body(Call call, const char *name, HkBodyId body)
{
    Body *record = hk_lookup_body(body);
    if (record && record->life == LIFE_SIMULATED)
        return record;

    if (record)
        hk_refuse(call,
                  "%s (id %d) is not in the simulation: it was destroyed or never initialised. "
                  "Call hk_body_init first.",
                  name, body.id);
    else if (body.id > 0)
        hk_refuse(call,
                  "%s (id %d) has been removed from the world. Ask hk_body_is_valid before using an "
                  "id that may have been freed.",
                  name, body.id);
    else
        hk_refuse(call, "%s is not a valid id: making or finding that body failed.", name);
    return NULL;
}

bool hk_need_sheet(Call call, int sheet)
{
    return call.world->sheet >= sheet ||
           hk_refuse(call,
                     "this needs the hooks of sheet %d, but the world is of sheet %d. Give the world or "
                     "scene a later sheet.",
                     sheet, call.world->sheet);
}

bool hk_need_idle(Call call)
{
    return (call.world->activity == ACTIVITY_IDLE && !call.world->in_message_function) ||
           hk_refuse(call, "the world is in the middle of a step. Call this after hk_world_step returns.");
}

bool hk_need_between_steps(Call call)
{
    return call.world->activity != ACTIVITY_STEPPING ||
           hk_refuse(call, "this cannot be done in a velocity or position function. Do it between steps, or "
                           "in the contact function.");
}

bool hk_need_finite(Call call, const char *name, float value)
{
    return isfinite(value) || hk_refuse(call, "%s is %g; it must be a finite number.", name, (double)value);
}

bool hk_need_positive(Call call, const char *name, float value)
{
    /* Below FLT_MIN a number's inverse is infinite. */
    return (isfinite(value) && value >= FLT_MIN) ||
           hk_refuse(call, "%s is %g; it must be finite and above 0.", name, (double)value);
}

bool hk_need_not_negative(Call call, const char *name, float value)
{
    return value == 0.0f || (isfinite(value) && value >= FLT_MIN) ||
           hk_refuse(call, "%s is %g; it must be finite, and 0 or more.", name, (double)value);
}

bool hk_need_fraction(Call call, const char *name, float value)
{
    return (value >= 0.0f && value <= 1.0f) ||
           hk_refuse(call, "%s is %g; it must be from 0 to 1.", name, (double)value);
}

bool hk_need_vector(Call call, const char *name, vec3s vector)
{
    return (isfinite(vector.x) && isfinite(vector.y) && isfinite(vector.z)) ||
           hk_refuse(call, "%s is (%g, %g, %g); each part must be a finite number.", name, (double)vector.x,
                     (double)vector.y, (double)vector.z);
}

bool hk_need_direction(Call call, const char *name, vec3s direction)
{
    return hk_need_vector(call, name, direction) &&
           (!is_zero(direction) || hk_refuse(call, "%s is (0, 0, 0); it must point somewhere.", name));
}
