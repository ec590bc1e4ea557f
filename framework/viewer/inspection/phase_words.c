/* Naming the phases as the worksheets do, and comparing each with the one before it. */
#include "viewer/inspection/phase_words.h"

static const struct {
    const char *name, *explanation;
} PHASES[PHASE_KIND_COUNT] = {
    [PHASE_START] = {"Start", "This is how the last step left the world."},
    [PHASE_FORCES] = {"Forces", "The scene's own pushes and the springs add up to each body's acceleration. "
                                "Nothing moves yet."},
    [PHASE_VELOCITIES] = {"Velocities",
                          "Gravity and the acceleration change each velocity, as if nothing were "
                          "in the way."},
    [PHASE_CONTACTS] = {"Contacts", "The engine finds the points that touch or could touch within this step, "
                                    "and the ropes that are taut."},
    [PHASE_IMPACTS] = {"Impacts", "Bouncy bodies that hit each other rebound, one pair at a time."},
    [PHASE_WARM_START] = {"Warm start",
                          "Each contact, rope and joint repeats its impulse from the last step, as a first "
                          "guess, unless warm starting is off. For bodies at rest, that is "
                          "nearly right already."},
    [PHASE_PASS] = {"Pass",
                    "The solver corrects one contact, rope or joint at a time. Each correction disturbs "
                    "its neighbours, so it takes several passes. It stops early once they have "
                    "settled."},
    [PHASE_RETRY] = {"Retry", "Something moves too fast for so long a step. The engine undoes its plan, and "
                              "tries again with a shorter substep."},
    [PHASE_POSITIONS] = {"Positions", "Each body moves, and turns, by its final velocity."},
    [PHASE_OVERLAPS] = {"Overlaps", "Bodies that still overlap are moved apart, stretched ropes are pulled "
                                    "in and open joints are closed, without any change of velocity."},
    [PHASE_SOFT_BODIES] = {"Soft bodies", "Chains, cloth and solids move in many short substeps of their "
                                          "own, and push the bodies that they touch."},
    [PHASE_OWN_LOOP] = {"Own loop", "This scene does not use the engine's phases. It runs a loop of its own, "
                                    "and the hooks that it calls move the bodies."},
};

const char *phase_explanation(PhaseKind kind)
{
    return PHASES[kind].explanation;
}

int phase_pass_number(const StepRecord *record, const Phase *phase)
{
    int number = 0;
    for (size_t end = (size_t)(phase - record->phases.items) + 1;
         end > 0 && record->phases.items[end - 1].kind == PHASE_PASS; end--)
        number++;
    return number;
}

void phase_print_name(Text *text, const StepRecord *record, const Phase *phase)
{
    text_add(text, PHASES[phase->kind].name);
    if (phase->kind == PHASE_PASS)
        text_printf(text, " %d", phase_pass_number(record, phase));
}

static void print_substep(Text *text, const StepRecord *record, const Phase *phase)
{
    if (phase->kind < PHASE_CONTACTS || phase->kind == PHASE_SOFT_BODIES ||
        phase->substep == record->phases.items[0].substep)
        return;
    int number = 1;
    for (const Phase *earlier = record->phases.items; earlier < phase; earlier++)
        number += earlier->kind == PHASE_OVERLAPS;
    text_printf(text, "This is substep %d, which lasts %.3g ms. ", number, 1000 * (double)phase->substep);
}

/* Returns the body whose position, or else whose velocity, has changed the most. NULL if none has. */
static const FrameBody *most_changed(const Frame *frame, const Frame *before, bool by_position, float *change)
{
    const FrameBody *most = NULL;
    *change = 0;
    FOR_EACH (const FrameBody, body, &frame->bodies) {
        const FrameBody *earlier = frame_body(before, body->id);
        if (earlier == NULL)
            continue;
        const float distance = by_position ? glms_vec3_distance(body->position, earlier->position)
                                           : glms_vec3_distance(body->velocity, earlier->velocity);
        if (!(distance <= *change) && !isnan(*change)) {
            *change = distance;
            most = body;
        }
    }
    return most;
}

static void print_changes(Text *text, const Phase *phase, const Frame *before)
{
    float change = 0;
    const bool moves_bodies = phase->kind >= PHASE_POSITIONS;
    const FrameBody *body = most_changed(&phase->frame, before, moves_bodies, &change);
    if (body == NULL)
        text_add(text, moves_bodies ? "No body has moved. " : "No velocity has changed. ");
    else if (moves_bodies)
        text_printf(text, "“%s” has moved furthest, by %.3g\u00A0mm. ", body->name, 1000 * (double)change);
    else
        text_printf(text, "The velocity of “%s” has changed most, by %.3g\u00A0m/s. ", body->name,
                    (double)change);
}

static void print_contacts(Text *text, const Frame *frame)
{
    double impulse = 0;
    FOR_EACH (const FrameContact, contact, &frame->contacts)
        impulse += (double)contact->impulse;
    if (frame->contacts.count == 1)
        text_printf(text, "The one contact point has given %.4g\u00A0N\u00A0s so far. ", impulse);
    else if (frame->contacts.count > 1)
        text_printf(text, "The %zu contact points have given %.4g\u00A0N\u00A0s in all so far. ",
                    frame->contacts.count, impulse);
}

void phase_print_findings(Text *text, const StepRecord *record, const Phase *phase)
{
    print_substep(text, record, phase);
    if (phase > record->phases.items)
        print_changes(text, phase, &phase[-1].frame);
    if (phase->kind < PHASE_RETRY)
        print_contacts(text, &phase->frame);
    if (phase == &record->phases.items[record->phases.count - 1] && record->phases.count == MAX_PHASES)
        text_printf(text, "Only the first %d phases of a step are shown. ", MAX_PHASES);
}

void call_print_heading(Text *text, const HookCall *call, const Frame *frame, const Course *course)
{
    const Signature *hook = &signatures[call->hook];
    const Task *task = course_task_of_hook(course, hook);
    text_printf(text, "%s%s%s(", task != NULL ? task->id : "", task != NULL ? " " : "", hook->name);
    const char *separator = "";
    FOR_EACH_FIELD (field, hook) {
        const FrameBody *body = body_identified_by(field, &call->before, frame);
        if (body != NULL) {
            text_printf(text, "%s%s", separator, body->name);
            separator = ", ";
        }
    }
    text_add(text, ")");
}

/* Whether the field is all zeros or, if it is a rotation, turns nothing. */
static bool is_trivial(const Field *field, const void *call)
{
    bool is_zero = true, is_identity = field->type == FIELD_QUAT || string_ends_with(field->path, "rotation");
    for (size_t i = 0; i < field_width(field); i++) {
        const bool is_on_diagonal = field->type == FIELD_QUAT ? i == 3 : i % 4 == 0;
        is_zero &= field_get(field, call, i) == 0;
        is_identity &= field_get(field, call, i) == (is_on_diagonal ? 1 : 0);
    }
    return is_zero || is_identity;
}

/* Every number of a vector gets as many decimals as show five digits of its largest, which keeps rounding
 * errors from filling the line. A matrix takes a line for each column. */
static void print_value(Text *text, const Field *field, const void *call)
{
    const size_t width = field_width(field);
    double largest = 0;
    for (size_t i = 0; i < width; i++)
        largest = fmax(largest, fabs(field_get(field, call, i)));
    if (width == 1 || !(largest > 0) || !field_is_finite(field, call)) {
        field_print(text, field, call);
        return;
    }
    const double unit = pow(10, floor(log10(largest)) - 4);
    for (size_t i = 0; i < width; i++) {
        const bool is_matrix = field->type == FIELD_MAT3, starts_group = is_matrix ? i % 3 == 0 : i == 0;
        text_add(text, !starts_group ? ", " : !is_matrix ? "(" : i == 0 ? "columns\n  (" : ")\n  (");
        text_printf(text, "%g", unit * round(field_get(field, call, i) / unit) + 0.0);
    }
    text_add(text, ")");
}

static void print_field(Text *text, const Field *field, const void *call)
{
    text_printf(text, "%s%s ", text->length > 0 ? "\n" : "", field->path);
    print_value(text, field, call);
}

void call_print_inputs(Text *text, const HookCall *call)
{
    FOR_EACH_FIELD (field, &signatures[call->hook])
        if (field->role != FIELD_RESULT && !string_ends_with(field->path, ".id") &&
            field_is_in_use(field, &call->before) && !is_trivial(field, &call->before))
            print_field(text, field, &call->before);
}

static bool has_changed(const Field *field, const HookCall *call)
{
    for (size_t i = 0; i < field_width(field); i++)
        if (field_get(field, &call->before, i) != field_get(field, &call->after, i))
            return true;
    return false;
}

void call_print_outputs(Text *text, const HookCall *call)
{
    const size_t length = text->length;
    FOR_EACH_FIELD (field, &signatures[call->hook]) {
        if (!field_is_in_use(field, &call->after) ||
            (field->role != FIELD_RESULT && !has_changed(field, call)))
            continue;
        print_field(text, field, &call->after);
        if (field->role != FIELD_RESULT && !is_trivial(field, &call->before)) {
            text_add(text, "\n  was ");
            print_value(text, field, &call->before);
        }
    }
    if (text->length == length)
        text_add(text, "It changed nothing.");
}
