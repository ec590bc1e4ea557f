/* A world: bodies, the links between them, and the step that moves them on.
 *
 * A call with a bad argument is refused: it changes nothing, returns false (or zeros, or an id that is not
 * valid), and leaves a message that names the argument. The world stays usable. The engine prints nothing
 * and has no globals; the same calls give the same results, bit for bit. */
#ifndef HOOKE_WORLD_H
#define HOOKE_WORLD_H

#include <hooke/hook_table.h>

#pragma GCC visibility push(default)

typedef struct HkWorld HkWorld;

typedef struct HkSettings {
    vec3s gravity;       /* m/s^2; at first (0, -9.81, 0) */
    float damping;       /* the fraction of its velocity that a body keeps each second, 0 to 1; at first 1 */
    float dt;            /* s, the length of a step; at first 1/120 */
    int passes;          /* over the contacts and joints in each step, 1 to 1000; at first 8 */
    bool warm_starting;  /* the passes begin from the last step's impulses; at first on */
    bool explicit_euler; /* positions move by the velocity of the step's start; at first off */
    bool sleeping;       /* bodies at rest are skipped until something disturbs them; at first on */
} HkSettings;

typedef enum HkMessageKind {
    HK_REFUSAL, /* the call did nothing */
    HK_WARNING  /* the call was carried out, but the result may surprise */
} HkMessageKind;

typedef void HkMessageFunction(HkMessageKind kind, const char *message, void *user_data);

/* Makes an empty world that calls a copy of `hooks`, but never a hook of a later sheet than `sheet`.
 * NULL if the sheet is not 1 to HK_LAST_SHEET, one of the hooks it needs is NULL, or memory runs out. */
HkWorld *hk_world_new(const HkHooks *hooks, int sheet);
/* Frees the world with its bodies and links. Their ids must not be used afterwards. */
void hk_world_free(HkWorld *world);

/* Moves the world on by its dt. */
bool hk_world_step(HkWorld *world);
/* s, the sum of all steps so far. */
double hk_world_time(const HkWorld *world);

HkSettings hk_world_settings(const HkWorld *world);
bool hk_world_set_settings(HkWorld *world, HkSettings settings);
/* Short cuts for the two settings that most scenes change. */
bool hk_world_set_gravity(HkWorld *world, vec3s gravity);
bool hk_world_set_damping(HkWorld *world, float damping);

/* Has `function` (or nothing, for NULL) called with each refusal and warning. It may not step or free the
 * world, and its own calls leave no messages. */
void hk_world_on_message(HkWorld *world, HkMessageFunction *function, void *user_data);
/* The latest refusal or warning; "" if there has been none. */
const char *hk_world_last_message(const HkWorld *world);

#pragma GCC visibility pop

#endif
