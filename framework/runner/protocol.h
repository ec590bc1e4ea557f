/* What the lab and the runner say to each other: a MessageHead, then `size` bytes.
 *
 * Both are of one build, so structs travel as they lie in memory. The runner believes the lab; the lab
 * checks every reply, since the student's code can write whatever it likes to the channel. */
#ifndef RUNNER_PROTOCOL_H
#define RUNNER_PROTOCOL_H

#include "course/experiment.h"
#include "course/failure.h"
#include "course/frame.h"
#include "course/scene.h"
#include "course/signature.h"

typedef enum MessageKind {
    REQUEST_LOAD = 1,   /* LoadRequest */
    REQUEST_CALLS,      /* CallsRequest, then the call structs */
    REQUEST_DESCRIBE,   /* nothing */
    REQUEST_WATCH,      /* int: look for a NaN while the world is built, and from this step on */
    REQUEST_EXPERIMENT, /* Experiment; the first one also builds the world and asks for its frame */
    REQUEST_FRAMES,     /* FramesRequest */
    REQUEST_DRAG,       /* BodyRequest; body 0 lets go */
    REQUEST_PUSH,       /* BodyRequest */

    REPLY_PRINTED,      /* text; it belongs to the call or frame that follows */
    REPLY_UNWRITTEN,    /* int: the hook that ran HK_TODO(), likewise */
    REPLY_ENGINE,       /* text: a warning or a refusal */
    REPLY_CALL,         /* the call struct */
    REPLY_DESCRIPTION,  /* SceneDescription */
    REPLY_FRAME,        /* FrameHead, then the bodies, links, contacts and marks */
    REPLY_NAN,          /* NanReport */
    REPLY_CRASH_REPORT, /* CrashReport */
} MessageKind;

enum {
    MAX_MODULES = 256,
    LARGEST_REPLY = 64 << 20,   /* bytes: a frame of about 100,000 bodies and their contacts */
    MAX_PRINTED_AT_ONCE = 4096, /* bytes of one call or step; a reply of this size was cut */
    MAX_PLACES = 12,
};

typedef struct MessageHead {
    uint32_t kind;
    uint32_t size;
} MessageHead;

typedef struct LoadRequest {
    int module; /* the lab's number for it */
    bool is_scene;
    bool hooks[HOOK_COUNT]; /* those to take from it; the rest of what it defines is its own affair */
    Path library;
} LoadRequest;

typedef struct CallsRequest {
    int hook;
    int count;
    bool reply_at_once; /* slower, but shows which call it was if the runner dies without a word */
} CallsRequest;

typedef struct FramesRequest {
    int frames;
    int steps;
} FramesRequest;

typedef struct BodyRequest {
    Grip grip;
    vec3s vector;
} BodyRequest;

typedef struct SceneDescription {
    int number;
    int sheet;
    char title[sizeof((Scene *)0)->title];
    char look_for[sizeof((Scene *)0)->look_for];
    HkCamera camera;
    float picture_time, duration, tolerance, horizon;
    int summary_only, has_build;
} SceneDescription;

typedef struct FrameHead {
    double time;
    int step;
    float energy;
    vec3s momentum;
    HkSettings settings;
    uint32_t bodies, links, contacts, marks;
} FrameHead;

typedef struct NanReport {
    int hook;
    int field; /* the first that became NaN or infinite */
    int step;
    AnyCall before, after;
} NanReport;

/* An instruction in a module. */
typedef struct CodePlace {
    int module;
    uint32_t offset;
} CodePlace;

typedef struct CrashReport {
    int kind;   /* a FailureKind */
    int detail; /* the signal of a crash, the hook that is lacking, or the module that does not load */
    int place_count;
    CodePlace places[MAX_PLACES]; /* the calls under way, innermost first */
    char text[512];               /* why a module does not load */
} CrashReport;

#endif
