/* A world holds bodies and the links between them, and advances them one step at a time.
 *
 * A call with a bad argument is refused: it changes nothing, returns false (or zeros, or an invalid id), and
 * leaves a message that names the argument. The world stays usable. The engine prints nothing and has no
 * global variables. The same calls give the same results, bit for bit. */
#ifndef HOOKE_WORLD_H
#define HOOKE_WORLD_H

#include <hooke/hook_table.h>

#pragma GCC visibility push(default)

typedef struct HkWorld HkWorld;

typedef struct HkSettings {
    vec3s gravity;       /* m/s^2; default (0, -9.81, 0) */
    float damping;       /* the fraction of its velocity that a body keeps each second, 0 to 1; default 1 */
    float dt;            /* s, the length of a step; default 1/120 */
    int passes;          /* the most solver iterations in a step, 1 to 1000; default 8 */
    bool warm_starting;  /* the solver starts from the last step's impulses; default on */
    bool explicit_euler; /* positions move by the velocity at the start of the step; default off */
    bool sleeping;       /* bodies at rest are skipped until something disturbs them; default on */
} HkSettings;

typedef enum HkMessageKind {
    HK_REFUSAL, /* the call did nothing */
    HK_WARNING  /* the call was carried out, but the result may surprise you */
} HkMessageKind;

typedef void HkMessageFunction(HkMessageKind kind, const char *message, void *user_data);

/* Makes an empty world. It keeps a copy of `hooks`, and calls only those up to and including `sheet`.
 * Returns NULL if the sheet is not from 1 to HK_LAST_SHEET, a needed hook is NULL, or memory runs out. */
HkWorld *hk_world_new(const HkHooks *hooks, int sheet);
/* Frees the world with its bodies and links. Their ids must not be used afterwards. */
void hk_world_free(HkWorld *world);

/* Advances the world by one step of dt seconds. */
bool hk_world_step(HkWorld *world);
/* Returns the simulated time (s): the sum of all the steps so far. */
double hk_world_time(const HkWorld *world);

HkSettings hk_world_settings(const HkWorld *world);
bool hk_world_set_settings(HkWorld *world, HkSettings settings);
/* Shortcuts for the two settings that most scenes change. */
bool hk_world_set_gravity(HkWorld *world, vec3s gravity);
bool hk_world_set_damping(HkWorld *world, float damping);

/* Sets the function that receives each refusal and warning, or removes it if `function` is NULL. It may not
 * step or free the world, and the calls that it makes produce no messages. */
void hk_world_on_message(HkWorld *world, HkMessageFunction *function, void *user_data);
/* Returns the latest refusal or warning, or "" if there has been none. */
const char *hk_world_last_message(const HkWorld *world);

#pragma GCC visibility pop

#endif
