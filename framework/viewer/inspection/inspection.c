/* Keeping the second simulation in line with the playback. */
#include "viewer/inspection/inspection.h"

void inspection_open(Inspection *inspection, Playback *playback)
{
    inspection->is_open = playback->paused = true;
    if (!frame_is_finite(playback_frame(playback)))
        playback_step(playback, -1);
}

void inspection_close(Inspection *inspection)
{
    simulation_free(inspection->simulation);
    *inspection = (Inspection){0};
}

static void request_step(Inspection *inspection, const Playback *playback, int step, int body)
{
    int steps_done = inspection->step + 1;
    const bool can_go_on = inspection->simulation != NULL && step >= steps_done &&
                           inspection->run_version == playback->run_version &&
                           simulation_frames_due(inspection->simulation) == 0 &&
                           simulation_failure(inspection->simulation) == NULL;
    if (!can_go_on) {
        const RunSetup *setup = &playback->setup;
        simulation_free(inspection->simulation);
        inspection->simulation = simulation_start(setup->host, &setup->scene, &setup->experiment);
        simulation_add_inputs(inspection->simulation, &playback->run.inputs);
        steps_done = 0;
    }
    simulation_request(inspection->simulation, 1, step - steps_done);
    simulation_request_phases(inspection->simulation, body);
    inspection->run_version = playback->run_version;
    inspection->step = step;
    inspection->body = body;
}

static bool is_of_shown_moment(const Inspection *inspection, const Playback *playback, int body)
{
    return inspection->simulation != NULL && inspection->run_version == playback->run_version &&
           inspection->step == playback_frame(playback)->step && inspection->body == body;
}

bool inspection_update(Inspection *inspection, const Playback *playback, int body, double timeout)
{
    if (!inspection->is_open)
        return false;
    if (!playback->paused) {
        inspection_close(inspection);
        return true;
    }
    const bool was_ready = inspection->is_ready;
    inspection->is_ready = false;
    if (!playback_has_arrived(playback))
        return was_ready;
    const bool is_new = !is_of_shown_moment(inspection, playback, body);
    if (is_new)
        request_step(inspection, playback, playback_frame(playback)->step, body);
    while (simulation_next(inspection->simulation, timeout) != NULL)
        continue;
    inspection->is_ready = simulation_frames_due(inspection->simulation) == 0;
    return is_new || inspection->is_ready != was_ready;
}

bool inspection_is_busy(const Inspection *inspection)
{
    return inspection->simulation != NULL && simulation_frames_due(inspection->simulation) > 0;
}

const StepRecord *inspection_record(const Inspection *inspection)
{
    const StepRecord *record = inspection->is_ready ? simulation_step_record(inspection->simulation) : NULL;
    return record != NULL && record->phases.count > 0 ? record : NULL;
}

const Phase *inspection_phase(const Inspection *inspection)
{
    const StepRecord *record = inspection_record(inspection);
    if (record == NULL)
        return NULL;
    return &record->phases.items[inspection->phase < record->phases.count ? inspection->phase
                                                                          : record->phases.count - 1];
}

/* Whether the run goes on after this phase, which is the last of its step. */
static bool has_next_step(const Inspection *inspection, const Phase *last)
{
    return last != NULL && frame_is_finite(&last->frame) &&
           simulation_failure(inspection->simulation) == NULL;
}

void inspection_move(Inspection *inspection, Playback *playback, int direction)
{
    if (!inspection->is_ready)
        return;
    const StepRecord *record = simulation_step_record(inspection->simulation);
    const Phase *phase = inspection_phase(inspection);
    const size_t index = phase != NULL ? (size_t)(phase - record->phases.items) : 0;
    inspection->call = 0;
    if (direction > 0 ? index + 1 < record->phases.count : index > 0) {
        inspection->phase = direction > 0 ? index + 1 : index - 1;
    } else if (direction > 0 ? has_next_step(inspection, phase) : inspection->step > 0) {
        playback_step(playback, direction);
        inspection->phase = direction > 0 ? 0 : SIZE_MAX;
        inspection->is_ready = false;
    }
}
