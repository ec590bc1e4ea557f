/* Copying a run's frames, and finding them by time, since two runs may have steps of different lengths. */
#include "viewer/playback/kept_run.h"

void kept_run_copy(KeptRun *kept, const RecordedRun *run)
{
    kept_run_free(kept);
    *kept = (KeptRun){{.budget = run->history.budget}, (double)run->settings.dt};
    FOR_EACH (const Frame, frame, &run->history.frames)
        history_add(&kept->history, frame);
}

bool kept_run_exists(const KeptRun *kept)
{
    return kept->history.frames.count > 0;
}

const Frame *kept_run_frame(const KeptRun *kept, double time)
{
    if (!kept_run_exists(kept))
        return NULL;
    const double step = round(time / kept->dt);
    return step <= history_last_step(&kept->history) ? history_at(&kept->history, (int)step) : NULL;
}

void kept_run_free(KeptRun *kept)
{
    history_free(&kept->history);
}
