/* The inside of one step: the world after each of its phases, and the hooks that were called on one body. */
#ifndef COURSE_PLAY_STEP_RECORD_H
#define COURSE_PLAY_STEP_RECORD_H

#include "course/frame.h"
#include "course/signature.h"

/* A step with many substeps could have thousands of each. Those beyond these limits are left out. */
enum {
    MAX_PHASES = 120,
    MAX_HOOK_CALLS = 4000
};

/* In the order in which they happen. Those from PHASE_CONTACTS on are repeated for each substep. */
typedef enum PhaseKind {
    PHASE_START,
    PHASE_FORCES,
    PHASE_VELOCITIES,
    PHASE_CONTACTS,
    PHASE_IMPACTS,
    PHASE_WARM_START,
    PHASE_PASS,
    PHASE_RETRY, /* the substep was too long, and is planned again */
    PHASE_POSITIONS,
    PHASE_OVERLAPS,
    PHASE_SOFT_BODIES, /* only once, after the last substep */
    PHASE_OWN_LOOP, /* takes the place of all the others but the start, in a scene with a loop of its own */
    PHASE_KIND_COUNT
} PhaseKind;

typedef struct HookCall {
    int hook; /* a HookId */
    AnyCall before, after;
} HookCall;

typedef struct Phase {
    PhaseKind kind;
    float substep; /* s, the length of the substep that it belongs to */
    Frame frame;   /* after the phase; it has the contacts that the solver works on, touching or not */
    size_t first_call, call_count;
} Phase;

typedef struct StepRecord {
    LIST(Phase) phases;
    LIST(HookCall) calls;
} StepRecord;

/* Takes over the frame's memory. The phase gets all the calls that have been added since the last one. */
void step_record_add_phase(StepRecord *record, PhaseKind kind, float substep, Frame frame);
void step_record_free(StepRecord *record);

/* If the field is the id of a body that the hook takes by itself, and not in a list, this returns that body
 * of the frame. Otherwise it returns NULL. */
const FrameBody *body_identified_by(const Field *field, const AnyCall *call, const Frame *frame);

#endif
