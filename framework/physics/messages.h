/* Refusals and warnings. The engine prints nothing: it keeps the latest message and passes each one to the
 * user's message function. */
#ifndef PHYSICS_MESSAGES_H
#define PHYSICS_MESSAGES_H

#include <hooke/world.h>

enum {
    MESSAGE_SIZE = 320
};

typedef struct Messages {
    HkMessageFunction *function; /* may be NULL */
    void *user_data;
    bool in_function; /* the message function is running right now */
    char latest[MESSAGE_SIZE];
} Messages;

/* The public function that is running, so that a refusal can name it. If the world is NULL there is nowhere
 * to put a message, and the call is refused silently. */
typedef struct ApiCall {
    HkWorld *world;
    const char *function;
} ApiCall;

#define API_CALL(world) ((ApiCall){(world), __func__})

/* Always returns false, so that a caller can write `return hk_refuse(...)`. */
bool hk_refuse(ApiCall call, const char *format, ...) __attribute__((format(printf, 2, 3)));
/* A warning is about the world as a whole, so it does not name a call. */
void hk_warn(HkWorld *world, const char *format, ...) __attribute__((format(printf, 2, 3)));

#endif
