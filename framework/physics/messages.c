/* Formats refusals and warnings, and delivers them to the user. */
#include "physics/world.h"

#include <stdarg.h>
#include <stdio.h>

static void send_message(ApiCall call, HkMessageKind kind, const char *format, va_list arguments)
    __attribute__((format(printf, 3, 0)));

static void send_message(ApiCall call, HkMessageKind kind, const char *format, va_list arguments)
{
    /* The message function's own calls produce no messages, or a refused one would recurse for ever. */
    if (!call.world || call.world->messages.in_function)
        return;
    Messages *messages = &call.world->messages;
    int length = call.function ? snprintf(messages->latest, MESSAGE_SIZE, "%s: ", call.function) : 0;
    (void)vsnprintf(messages->latest + length, MESSAGE_SIZE - (size_t)length, format, arguments);
    messages->in_function = true;
    if (messages->function)
        messages->function(kind, messages->latest, messages->user_data);
    messages->in_function = false;
}

bool hk_refuse(ApiCall call, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    send_message(call, HK_REFUSAL, format, arguments);
    va_end(arguments);
    return false;
}

void hk_warn(HkWorld *world, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    send_message((ApiCall){.world = world}, HK_WARNING, format, arguments);
    va_end(arguments);
}

void hk_world_on_message(HkWorld *world, HkMessageFunction *function, void *user_data)
{
    if (!world)
        return;
    world->messages.function = function;
    world->messages.user_data = user_data;
}

const char *hk_world_last_message(const HkWorld *world)
{
    return world ? world->messages.latest : "";
}
