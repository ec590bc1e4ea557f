/* Collects the samples that plots.c draws. */
#include "render/curves.h"

#include <math.h>

void curves_add(Curves *curves, const Frame *frame, const Frame *reference, float distance)
{
    while (curves->samples.count > 0 && curves->samples.items[curves->samples.count - 1].time >= frame->time)
        curves->samples.count--;
    PlotSample sample = {frame->time, {frame->energy, glms_vec3_norm(frame->momentum), NAN}, {NAN, NAN, NAN}};
    if (reference != NULL) {
        sample.yours[PLOT_DISTANCE] = distance;
        sample.reference[PLOT_ENERGY] = reference->energy;
        sample.reference[PLOT_MOMENTUM] = glms_vec3_norm(reference->momentum);
    }
    LIST_ADD(&curves->samples, sample);
}

void curves_free(Curves *curves)
{
    LIST_FREE(&curves->samples);
}
