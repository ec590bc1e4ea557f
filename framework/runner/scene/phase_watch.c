/* Observing the engine's phases, and picking out the calls that concern one body. */
#include "runner/scene/phase_watch.h"

#include "physics/inspect.h"
#include "runner/channel.h"
#include "runner/scene/hook_watch.h"
#include "runner/scene/snapshot.h"
#include "runner/watchdog.h"

static HkBodyId watched;
/* They wait for the end of their phase. Sending can block, which the watchdog would blame on the hook. */
static LIST(HookCall) unsent_calls;
static int calls_kept, phases_sent;

/* A hook that takes shapes or a quaternion is told no ids, so we recognise the body by its numbers. */
static bool field_shows_body(const Field *field, const void *call, const HkBody *body)
{
    const void *value = (const char *)call + field->offset;
    if (string_ends_with(field->path, ".id"))
        return (int)field_get(field, call, 0) == body->id;
    if (string_ends_with(field->path, ".centre") || string_is(field->path, "plane.point"))
        return glms_vec3_eqv(*(const vec3s *)value, body->position);
    const HkQuat *q = value, own = body->orientation;
    return field->type == FIELD_QUAT && strchr(field->path, '.') == NULL && own.w != 1 && q->x == own.x &&
           q->y == own.y && q->z == own.z && q->w == own.w;
}

static void keep_call(const Signature *hook, const void *before, const void *after)
{
    if (calls_kept == MAX_HOOK_CALLS || phases_sent == MAX_PHASES || !hk_body_is_valid(watched))
        return;
    const HkBody body = hk_body_state(watched);
    FOR_EACH_FIELD (field, hook)
        if (field_shows_body(field, before, &body)) {
            HookCall call = {.hook = (int)hook->id};
            memcpy(&call.before, before, hook->size);
            memcpy(&call.after, after, hook->size);
            LIST_ADD(&unsent_calls, call);
            calls_kept++;
            return;
        }
}

static void send_phase(HkWorld *world, PhaseKind kind, float substep)
{
    FOR_EACH (const HookCall, call, &unsent_calls)
        channel_reply(REPLY_HOOK_CALL, call, sizeof *call);
    unsent_calls.count = 0;
    /* Taking a snapshot calls hooks too, and those calls are no part of the step. */
    HookWatcher *const watcher = hook_watch_set(NULL);
    snapshot_send_phase(world, kind, substep);
    hook_watch_set(watcher);
    channel_flush();
    phases_sent++;
}

static void observe_phase(HkWorld *world, HkPhase phase, float substep)
{
    static const PhaseKind kinds[] = {
        [HK_PHASE_FORCES] = PHASE_FORCES,         [HK_PHASE_VELOCITIES] = PHASE_VELOCITIES,
        [HK_PHASE_CONTACTS] = PHASE_CONTACTS,     [HK_PHASE_IMPACTS] = PHASE_IMPACTS,
        [HK_PHASE_WARM_START] = PHASE_WARM_START, [HK_PHASE_PASS] = PHASE_PASS,
        [HK_PHASE_RETRY] = PHASE_RETRY,           [HK_PHASE_POSITIONS] = PHASE_POSITIONS,
        [HK_PHASE_CORRECTION] = PHASE_OVERLAPS,   [HK_PHASE_SOFT_BODIES] = PHASE_SOFT_BODIES,
        [HK_PHASE_OWN_LOOP] = PHASE_OWN_LOOP};
    if (phases_sent == MAX_PHASES)
        return;
    watchdog_leave();
    send_phase(world, kinds[phase], substep);
    watchdog_enter();
}

void phase_watch_begin(HkWorld *world, int body)
{
    watched = hk_inspect_body_by_id(world, body);
    calls_kept = phases_sent = 0;
    unsent_calls.count = 0;
    send_phase(world, PHASE_START, hk_world_settings(world).dt);
    hk_inspect_observe(world, observe_phase);
    hook_watch_set(keep_call);
}

void phase_watch_end(HkWorld *world)
{
    hook_watch_set(NULL);
    hk_inspect_observe(world, NULL);
}
