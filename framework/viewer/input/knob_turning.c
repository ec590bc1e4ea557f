/* A slider moves more often than a run can be started, so its latest value waits in the viewer. */
#include "viewer/input/knob_turning.h"

#include "viewer/input/scene_choice.h"

static const Experiment *chosen_experiment(const Viewer *viewer)
{
    return viewer->has_next_experiment ? &viewer->next_experiment : &viewer->playback.setup.experiment;
}

static const Knob *knob_at(const Viewer *viewer, int index)
{
    const Knobs *knobs = &viewer->playback.knobs;
    return index >= 0 && index < knobs->count ? &knobs->items[index] : NULL;
}

float viewer_knob_value(const Viewer *viewer, int index)
{
    return experiment_knob_value(chosen_experiment(viewer), knob_at(viewer, index));
}

void viewer_turn_knob(Viewer *viewer, int index, float value)
{
    const Knob *knob = knob_at(viewer, index);
    if (knob == NULL || isnan(value))
        return;
    value = glm_clamp(value, knob->lowest, knob->highest);
    if (value == viewer_knob_value(viewer, index))
        return;
    viewer->next_experiment = *chosen_experiment(viewer);
    experiment_turn_knob(&viewer->next_experiment, knob, value);
    viewer->has_next_experiment = true;
}

void viewer_slide_knob(Viewer *viewer, int index, float position)
{
    if (knob_at(viewer, index) != NULL)
        viewer_turn_knob(viewer, index, knob_value_at(knob_at(viewer, index), position));
}

void viewer_use_usual_values(Viewer *viewer)
{
    viewer->next_experiment = (Experiment){0};
    viewer->has_next_experiment = true;
}

void viewer_apply_knobs(Viewer *viewer)
{
    Playback *playback = &viewer->playback;
    /* A knob may have been edited out of the scene since it was turned. */
    if (!viewer->has_next_experiment && playback_has_started(playback)) {
        viewer->next_experiment = playback->setup.experiment;
        viewer->has_next_experiment = experiment_keep_only(&viewer->next_experiment, &playback->knobs);
    }
    if (!viewer->has_next_experiment || !(playback_has_started(playback) || playback_never_ran(playback)))
        return;
    viewer->has_next_experiment = false;
    viewer_leave_run(viewer);
    playback_rerun(playback, &viewer->next_experiment);
    viewer->needs_redraw = true;
}
