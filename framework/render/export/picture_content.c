/* Gathers a picture's trails, curves, verdict and notes while the scene runs. */
#include "render/export/picture_content.h"

static void measure_frame(PictureContent *content, const Frame *reference)
{
    const Measurements *measurements = &content->options->plots.measurements;
    const Frame *frame = &content->frame;
    for (int i = 0; i < measurements->count; i++) {
        const Measurement measurement = measurements->items[i];
        Chart *chart = &content->measured[i];
        if (chart->points.count == 0)
            *chart = plot_of_measurement(measurement, &content->curves);
        LIST_ADD(&chart->points,
                 (ChartPoint){frame->time, measurement_value(measurement, frame),
                              reference != NULL ? measurement_value_in_ghost(measurement, frame, reference)
                                                : NAN});
    }
}

void picture_content_add_frame(PictureContent *content, const Reference *reference, const Frame *frame)
{
    frame_copy(&content->frame, frame);
    trails_add(&content->trails, frame);
    content->has_reference =
        reference->samples.count > 0 && frame->time < reference_duration(reference) + 1e-4;
    if (!content->has_reference) {
        if (reference->samples.count > 0)
            problem_set(&content->no_reference, "The reference ends at %g s.", reference_duration(reference));
        curves_add(&content->curves, frame, NULL, NAN);
        measure_frame(content, NULL);
        return;
    }
    reference_frame(reference, frame->time, &content->reference);
    trails_add(&content->reference_trails, &content->reference);
    measure_frame(content, &content->reference);
    const bool is_sampled = comparison_add(&content->comparison, content->scene, reference, frame);
    if (is_sampled || !reference_is_sparse(reference))
        curves_add(&content->curves, frame, &content->reference,
                   (float)frame_distance(content->scene, frame, &content->reference));
}

void picture_content_update_notes(PictureContent *content, const Course *course, Simulation *simulation)
{
    const Failure *failure = simulation_failure(simulation);
    content->failure = failure != NULL ? failure->message : NULL;
    text_cut(&content->unwritten, 0);
    const RunLog *run_log = simulation_log(simulation);
    content->waits_for_code = content->comparison.status == SCENE_DIFFERS &&
                              run_log_waits_for_code(run_log, content->comparison.leaves_at);
    for (size_t i = 0; i < run_log->unwritten.count; i++) {
        const Signature *hook = run_log->unwritten.items[i];
        const Task *task = course_task_of_hook(course, hook);
        text_printf(&content->unwritten, "%s%s", i == 0 ? "Not written yet: " : ", ", hook->name);
        if (task != NULL)
            text_printf(&content->unwritten, "\u00a0(task\u00a0%s)", task->id);
    }
}

void picture_content_free(PictureContent *content)
{
    frame_free(&content->frame);
    frame_free(&content->reference);
    trails_free(&content->trails);
    trails_free(&content->reference_trails);
    curves_free(&content->curves);
    for (size_t i = 0; i < COUNT_OF(content->measured); i++)
        chart_free(&content->measured[i]);
    text_free(&content->unwritten);
}
