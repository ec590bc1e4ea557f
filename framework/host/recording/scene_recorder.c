/* Runs a scene and takes samples of it. A small scene is sampled at every step and a larger one less often,
 * so that all the references together fit in a few megabytes. */
#include "host/recording/scene_recorder.h"

#include "course/run_file.h"
#include "host/scenes/run_files.h"
#include "host/scenes/simulation.h"

/* The size that a run file should stay within, and roughly what each part of a sample adds to it. */
static const double TARGET_FILE_BYTES = 200e3;
static const double BYTES_PER_BODY = 14;
static const double BYTES_PER_LINK = 3;
static const double BYTES_PER_MARK = 3;
static const double BYTES_PER_JOINT = 10;
static const double BYTES_PER_PARTICLE = 2;
/* This is five samples a second, at which the ghost still moves plausibly. */
static const double MAX_STEPS_PER_SAMPLE = 24;
/* Soft bodies may make the samples rarer still, down to one a second, to keep the file within this size. */
static const double MAX_BYTES_WITH_PARTICLES = 400e3;
static const double MAX_STEPS_WITH_PARTICLES = 120;

static int choose_steps_per_sample(const Frame *frame, double steps)
{
    double sample_bytes = BYTES_PER_BODY * (double)frame->bodies.count +
                          BYTES_PER_MARK * (double)frame->marks.count +
                          BYTES_PER_PARTICLE * (double)frame->particles.count;
    FOR_EACH (const FrameLink, link, &frame->links)
        sample_bytes += link_is_joint(link) ? BYTES_PER_JOINT : BYTES_PER_LINK;
    return (int)fmax(1, fmin(ceil(steps * sample_bytes / TARGET_FILE_BYTES), MAX_STEPS_PER_SAMPLE));
}

/* If the reference's `steps_per_sample` is 0, this chooses it. */
static void take_samples(Simulation *simulation, const Scene *scene, Reference *reference)
{
    const Frame *frame = simulation_next(simulation, HUGE_VAL);
    if (frame == NULL)
        return;
    const double dt = (double)simulation_settings(simulation).dt;
    const double steps = round((double)scene->duration / dt);
    if (reference->steps_per_sample == 0)
        reference->steps_per_sample = choose_steps_per_sample(frame, steps);
    reference->seconds_per_sample = reference->steps_per_sample * dt;
    simulation_request(simulation, (int)ceil(steps / reference->steps_per_sample),
                       reference->steps_per_sample);
    for (; frame != NULL; frame = simulation_next(simulation, HUGE_VAL)) {
        Frame sample = {0};
        frame_copy(&sample, frame);
        LIST_FREE(&sample.contacts);
        LIST_ADD(&reference->samples, sample);
    }
}

/* A scene may grow as it runs, for example by drawing a trail. The sampling rate that was chosen from its
 * first frame is then too high. This keeps only every nth sample, and chooses n so that the first sample and
 * the last are among them. */
static void drop_excess_samples(Reference *reference)
{
    const size_t last = reference->samples.count - 1;
    Frame *samples = reference->samples.items;
    size_t stride =
        (size_t)(choose_steps_per_sample(&samples[last], samples[last].step) / reference->steps_per_sample);
    while (stride > 1 && last % stride != 0)
        stride--;
    if (stride <= 1)
        return;
    for (size_t i = 1; i <= last; i++)
        if (i % stride == 0)
            samples[i / stride] = samples[i];
        else
            frame_free(&samples[i]);
    reference->samples.count = last / stride + 1;
    reference->steps_per_sample *= (int)stride;
    reference->seconds_per_sample *= (double)stride;
}

static bool run_and_sample(Host *solutions, const Scene *scene, Reference *reference, Problem *problem)
{
    Simulation *simulation = simulation_start(solutions, scene, NULL);
    take_samples(simulation, scene, reference);
    const Failure *failure = simulation_failure(simulation);
    const bool ran = failure == NULL || FAIL(problem, "%s", failure->message);
    simulation_free(simulation);
    if (ran && reference->samples.count > 0)
        drop_excess_samples(reference);
    return ran;
}

/* How much room particles take depends on how they move, so it can only be measured. If it is too much, this
 * empties the reference, sets a lower rate of sampling, and returns true. */
static bool lower_rate_if_too_large(const Scene *scene, Reference *reference)
{
    const double margin = 1.15; /* samples that are further apart are also a little larger */
    if (!reference_is_sparse(reference) || reference->steps_per_sample >= MAX_STEPS_WITH_PARTICLES)
        return false;
    Text bytes = {0};
    run_file_encode(scene, reference, &bytes);
    const double excess = (double)bytes.length / MAX_BYTES_WITH_PARTICLES;
    text_free(&bytes);
    if (excess <= 1)
        return false;
    reference_free(reference);
    reference->steps_per_sample =
        (int)fmin(ceil(margin * excess * reference->steps_per_sample), MAX_STEPS_WITH_PARTICLES);
    return true;
}

bool record_scene(Host *solutions, const Scene *scene, Problem *problem)
{
    Reference reference = {0};
    bool ran = true;
    if (scene->broken || scene->comparison.horizon > 0) {
        do
            ran = run_and_sample(solutions, scene, &reference, problem);
        while (ran && lower_rate_if_too_large(scene, &reference));
    }
    ran = ran &&
          run_file_write(run_file_path(solutions->course, scene->number).text, scene, &reference, problem);
    reference_free(&reference);
    return ran;
}
