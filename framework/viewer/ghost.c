/* Choosing between the kept run and the reference. */
#include "viewer/ghost.h"

#include "viewer/status.h"

const char *ghost_name(const Viewer *viewer)
{
    return kept_run_exists(&viewer->kept_run) ? "kept run" : "reference";
}

void ghost_update(Viewer *viewer)
{
    const double time = playback_frame(&viewer->playback)->time;
    const Frame *kept = kept_run_frame(&viewer->kept_run, time);
    /* A ghost has only whole steps, so in the middle of one it would seem to differ. */
    viewer->has_ghost = !viewer->inspection.is_open &&
                        (kept_run_exists(&viewer->kept_run) ? kept != NULL : status_has_reference(viewer));
    if (kept != NULL)
        frame_copy(&viewer->ghost, kept);
    else if (viewer->has_ghost)
        reference_frame(&viewer->playback.setup.reference, time, &viewer->ghost);
}

/* This interpolates one number. Interpolating whole frames would be too slow for every point of a plot. */
static float reference_value(const Reference *reference, Measurement measurement, const Frame *frame)
{
    const double position = frame->time / reference->seconds_per_sample; /* in samples */
    const size_t last = reference->samples.count - 1;
    if (!(position < (double)last + 0.01))
        return NAN;
    const Frame *earlier = &reference->samples.items[(size_t)position];
    const Frame *later = (size_t)position < last ? earlier + 1 : earlier;
    return glm_lerp(measurement_value_in_ghost(measurement, frame, earlier),
                    measurement_value_in_ghost(measurement, frame, later),
                    (float)(position - floor(position)));
}

float ghost_value(const Viewer *viewer, Measurement measurement, const Frame *frame)
{
    const Playback *playback = &viewer->playback;
    if (kept_run_exists(&viewer->kept_run)) {
        const Frame *kept = kept_run_frame(&viewer->kept_run, frame->time);
        return kept != NULL ? measurement_value(measurement, kept) : NAN;
    }
    return recorded_run_is_comparable(&playback->run)
               ? reference_value(&playback->setup.reference, measurement, frame)
               : NAN;
}
