/* Collecting the phases of a step. */
#include "course/play/step_record.h"

void step_record_add_phase(StepRecord *record, PhaseKind kind, float substep, Frame frame)
{
    const Phase *last = record->phases.count > 0 ? &record->phases.items[record->phases.count - 1] : NULL;
    const size_t first_call = last != NULL ? last->first_call + last->call_count : 0;
    LIST_ADD(&record->phases, (Phase){kind, substep, frame, first_call, record->calls.count - first_call});
}

void step_record_free(StepRecord *record)
{
    FOR_EACH (Phase, phase, &record->phases)
        frame_free(&phase->frame);
    LIST_FREE(&record->phases);
    LIST_FREE(&record->calls);
}

const FrameBody *body_identified_by(const Field *field, const AnyCall *call, const Frame *frame)
{
    const bool is_id = field->item == NULL && string_ends_with(field->path, ".id");
    return is_id ? frame_body(frame, (int)field_get(field, call, 0)) : NULL;
}
