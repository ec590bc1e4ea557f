/* The messages between the host and the runner. Each is a MessageHead followed by `size` bytes.
 *
 * Both programs come from the same build, so structs are sent exactly as they are laid out in memory. The
 * runner trusts the host. The host checks every reply, because a student's code runs inside the runner and
 * could write anything to the channel. */
#ifndef RUNNER_PROTOCOL_H
#define RUNNER_PROTOCOL_H

#include "course/failure.h"
#include "course/frame.h"
#include "course/play/input.h"
#include "course/play/step_record.h"
#include "course/scene.h"
#include "course/signature.h"

/* The runner's command line is one of these words. */
#define RUNNER_WITH_LIMITS "with-limits"
#define RUNNER_ISOLATED "isolated" /* with the limits too; see platform/runner/isolation.h */
#define RUNNER_IN_DEBUGGER "in-debugger"

/* The comments say what follows the head. */
typedef enum MessageKind {
    REQUEST_LOAD = 1,  /* LoadRequest */
    REQUEST_CALLS,     /* CallsRequest, then the call structs */
    REQUEST_DESCRIBE,  /* nothing */
    REQUEST_NAN_WATCH, /* int: look for a NaN while the world is built, and from this step on */
    REQUEST_START,     /* Experiment; builds the world and asks for its first frame */
    REQUEST_FRAMES,    /* FramesRequest */
    REQUEST_INPUT,     /* Input; it waits for its step, or applies to the next one if that has passed */
    REQUEST_PHASES, /* int: one step and its frame, with its phases and the calls on the body with this id */

    REPLY_PRINTED,        /* text that was printed during the call or frame that is sent next */
    REPLY_UNWRITTEN,      /* int: a hook that ran HK_TODO() during the call or frame that is sent next */
    REPLY_ENGINE_MESSAGE, /* text: a warning from the engine, or its reason for refusing something */
    REPLY_CALL,           /* the call struct, as the hook left it */
    REPLY_DESCRIPTION,    /* SceneDescription */
    REPLY_FRAME,          /* FrameHead, then the bodies, links, contacts, marks, texts and particles */
    REPLY_MODEL,          /* ModelHead, then the pieces, vertices, triangles and edges */
    REPLY_KNOBS,          /* Knobs, before the first frame */
    REPLY_PHASE,          /* the same as REPLY_FRAME */
    REPLY_HOOK_CALL,      /* HookCall, during the phase that is sent next */
    REPLY_NAN,            /* NanReport */
    REPLY_CRASH_REPORT,   /* CrashReport */
} MessageKind;

enum {
    MAX_MODULES = 256,
    MAX_FRAME_SIZE = 64 << 20, /* bytes: enough for about 100,000 bodies and their contacts */
    MAX_MODELS_IN_FRAME = 1 << 14,
    MAX_MODEL_BYTES = 64 << 20, /* of all the models of one frame together */
    MAX_PRINTED_AT_ONCE = 4096, /* bytes for one call or step; a reply of this size counts as cut short */
    MAX_REPORTED_CALLS = 12,
};

typedef struct MessageHead {
    uint32_t kind; /* a MessageKind */
    uint32_t size;
} MessageHead;

typedef struct LoadRequest {
    int module; /* the host's number for it, which crash reports use */
    bool is_scene;
    bool hooks[HOOK_COUNT]; /* the hooks to take from it; anything else that it defines stays private */
    Path library;           /* sent only up to its terminating 0 */
} LoadRequest;

typedef struct CallsRequest {
    int hook;
    int count;
    /* Send each result separately. This is slower, but if the runner dies without a crash report, it shows
     * which call was to blame. */
    bool reply_at_once;
} CallsRequest;

typedef struct FramesRequest {
    int frames;
    int steps; /* before each frame */
} FramesRequest;

/* The scene's HkScene, without its pointers. Its bools are sent as ints, because the host cannot trust the
 * reply, and any bits are a valid int. */
typedef struct SceneDescription {
    int number;
    int sheet;
    SheetSet sheets_used;
    char title[sizeof((Scene *)0)->title];
    char look_for[sizeof((Scene *)0)->look_for];
    HkCamera camera;
    float picture_time, duration, tolerance, horizon;
    int summary_only, has_build;
} SceneDescription;

typedef struct FrameHead {
    double time; /* s */
    int step;
    float energy;   /* J */
    vec3s momentum; /* kg m/s */
    HkSettings settings;
    FrameDisplay display;
    int phase;                                                 /* a PhaseKind, in a REPLY_PHASE */
    float substep;                                             /* s, likewise */
    uint32_t bodies, links, contacts, marks, texts, particles; /* how many of each follow */
} FrameHead;

/* A frame's bodies name their models by id. The host keeps the models of the last frame or phase, so the
 * runner sends a model only before the first frame that needs it. */
typedef struct ModelHead {
    float particle_radius;                       /* m */
    uint32_t pieces, vertices, triangles, edges; /* how many of each follow */
} ModelHead;

/* The first call that turned finite numbers into a NaN or an infinity. */
typedef struct NanReport {
    int hook;
    int field; /* the first that is no longer finite, as an index into the hook's Signature */
    int step;
    AnyCall before, after;
} NanReport;

/* An instruction in a module. */
typedef struct CodeAddress {
    int module;
    uint32_t offset; /* bytes from the start of the module */
} CodeAddress;

/* The `detail` of a FAILURE_CRASH. */
enum {
    CRASH_UNSPECIFIED,
    CRASH_DIVISION_BY_ZERO
};

/* Why the runner is about to end. */
typedef struct CrashReport {
    int kind;   /* a FailureKind */
    int detail; /* the sort of crash, the hook that is missing, or the module that cannot be loaded */
    int call_count;
    CodeAddress calls[MAX_REPORTED_CALLS]; /* the call stack within modules, innermost first */
    char text[512]; /* why a module cannot be loaded, or the name of a forbidden function */
} CrashReport;

#endif
