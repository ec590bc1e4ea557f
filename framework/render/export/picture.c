/* Follows a run moment by moment, keeping a poster up to date, and draws it once or at every moment. */
#include "render/export/picture.h"

#include "host/scenes/run_files.h"
#include "platform/files.h"
#include "render/export/animation.h"
#include "render/export/picture_layout.h"

#include <errno.h>

#define USUAL_INTERVAL (1.0 / 30)     /* s between moments, where no reference sets the pace */
#define SHORTEST_GIF_FRAME (1.0 / 31) /* s; browsers slow down what is much faster */

static bool has_ending(const char *path, const char *ending)
{
    const char *dot = strrchr(path, '.');
    return dot != NULL && string_is_in_any_case(dot, ending);
}

PictureOptions picture_options(const Scene *scene, const char *path, bool compare)
{
    const bool moves = has_ending(path, ".gif");
    const int width = compare ? (moves ? 960 : 1440) : (moves ? 768 : 1280);
    return (PictureOptions){.time = (double)(moves ? scene->duration : scene->picture_time),
                            .width = width,
                            .height = compare ? width * 3 / 5 : width * 9 / 16,
                            .compare = compare,
                            .ghost = true,
                            .caption = true};
}

bool picture_can_write(const char *path, Problem *problem)
{
    if (!has_ending(path, ".png") && !has_ending(path, ".gif"))
        return FAIL(problem,
                    "cannot tell what kind of picture \"%s\" is to be. End its name in .png for one "
                    "moment, or in .gif for an animation.",
                    path);
    if (folder_exists(path))
        return FAIL(problem, "cannot write %s: it is a folder. Choose another name.", path);
    const Path folder = path_folder(path);
    if (!folder_exists(folder.text))
        return FAIL(problem, "cannot write %s: there is no folder %s. Make it, or choose another.", path,
                    folder.text);
    if (!file_is_writable(folder.text) || (file_exists(path) && !file_is_writable(path)))
        return FAIL(problem, "cannot write %s: %s. Choose a place that you may write to.", path,
                    strerror(errno));
    return true;
}

static void take_in(Poster *poster, const Reference *reference, const Frame *frame)
{
    frame_copy(&poster->frame, frame);
    trails_add(&poster->trails, frame);
    poster->has_reference =
        reference->samples.count > 0 && frame->time < reference_duration(reference) + 1e-4;
    if (!poster->has_reference) {
        if (reference->samples.count > 0)
            problem_set(&poster->no_reference, "The reference ends at %g s.", reference_duration(reference));
        curves_add(&poster->curves, frame, NULL, NAN);
        return;
    }
    reference_frame(reference, frame->time, &poster->reference);
    trails_add(&poster->reference_trails, &poster->reference);
    comparison_add(&poster->comparison, poster->scene, reference, frame);
    curves_add(&poster->curves, frame, &poster->reference,
               (float)frame_distance(poster->scene, frame, &poster->reference));
}

static void note_troubles(Poster *poster, const Course *course, Simulation *simulation)
{
    const Failure *failure = simulation_failure(simulation);
    poster->failure = failure != NULL ? failure->message : NULL;
    text_cut(&poster->unwritten, 0);
    const RunLog *remarks = simulation_log(simulation);
    for (size_t i = 0; i < remarks->unwritten.count; i++) {
        const Signature *hook = remarks->unwritten.items[i];
        const Task *task = course_task_of_hook(course, hook);
        text_printf(&poster->unwritten, "%s%s", i == 0 ? "Not written yet: " : ", ", hook->name);
        if (task != NULL)
            text_printf(&poster->unwritten, "\u00a0(task\u00a0%s)", task->id);
    }
}

static Image develop(Offscreen *offscreen, const Poster *poster)
{
    const PixelRect whole = {0, 0, poster->options->width, poster->options->height};
    framebuffer_use(&offscreen->target, whole.width, whole.height);
    poster_draw(poster, offscreen->renderer, offscreen->canvas);
    return image_of_framebuffer(whole);
}

static void free_poster(Poster *poster)
{
    frame_free(&poster->frame);
    frame_free(&poster->reference);
    trails_free(&poster->trails);
    trails_free(&poster->reference_trails);
    curves_free(&poster->curves);
    text_free(&poster->unwritten);
}

PictureOutcome picture_take(Offscreen *offscreen, const Host *host, const Scene *scene,
                            Simulation *simulation, const PictureOptions *options, const char *path,
                            Problem *problem)
{
    if (!picture_can_write(path, problem))
        return PICTURE_PROBLEM;
    const Frame *frame = simulation_next(simulation, HUGE_VAL);
    if (frame == NULL)
        return PICTURE_NO_FRAME;
    Poster poster = {.scene = scene,
                     .options = options,
                     .scenery = scenery_of(frame, scene->camera),
                     .curves = {.duration = options->time,
                                .tolerance = scene->comparison.tolerance,
                                .is_solution = host->sources.use_solution}};
    Reference reference;
    /* Stopping at the reference's own samples keeps the ghost exact, even at a bounce. */
    const double interval = reference_load(&reference, host->course, scene, &poster.no_reference)
                                ? reference.seconds_per_sample
                                : USUAL_INTERVAL;
    Animation *animation = has_ending(path, ".gif") ? animation_new(options->width, options->height) : NULL;
    const long moments_per_gif_frame = lround(ceil(SHORTEST_GIF_FRAME / interval));

    for (long moment = 0; frame != NULL; moment++) {
        take_in(&poster, &reference, frame);
        if ((double)moment * interval >= options->time - 1e-6)
            break;
        if (animation != NULL && moment % moments_per_gif_frame == 0) {
            note_troubles(&poster, host->course, simulation);
            animation_add(animation, develop(offscreen, &poster), poster.frame.time);
        }
        frame = simulation_run_to(simulation, fmin((double)(moment + 1) * interval, options->time));
    }
    note_troubles(&poster, host->course, simulation);
    Image last = develop(offscreen, &poster);
    bool written = false;
    if (animation != NULL) {
        animation_add(animation, last, poster.frame.time);
        written = animation_finish(animation, path, problem);
    } else {
        written = image_write_png(&last, path, problem);
        image_free(&last);
    }
    free_poster(&poster);
    reference_free(&reference);
    return written ? PICTURE_WRITTEN : PICTURE_PROBLEM;
}
