/* Steps through a run, and draws either its last frame for a PNG, or about 30 frames a second for a GIF. */
#include "render/export/picture.h"

#include "host/recording/recorded_files.h"
#include "platform/files.h"
#include "render/export/gif_writer.h"
#include "render/export/picture_layout.h"

#include <errno.h>

#define DEFAULT_INTERVAL (1.0 / 30)   /* s between samples, if the scene has no reference */
#define MIN_GIF_FRAME_TIME (1.0 / 31) /* s; browsers slow down a GIF that is much faster */

static bool has_extension(const char *path, const char *extension)
{
    const char *dot = strrchr(path, '.');
    return dot != NULL && string_is_in_any_case(dot, extension);
}

PictureOptions picture_options(const Scene *scene, const char *path, bool compare)
{
    const bool is_gif = has_extension(path, ".gif");
    const int width = compare ? (is_gif ? 960 : 1440) : (is_gif ? 768 : 1280);
    return (PictureOptions){.time = (double)(is_gif ? scene->duration : scene->picture_time),
                            .width = width,
                            .height = compare ? width * 3 / 5 : width * 9 / 16,
                            .compare = compare,
                            .ghost = true,
                            .caption = true};
}

bool picture_can_write(const char *path, Problem *problem)
{
    if (!has_extension(path, ".png") && !has_extension(path, ".gif"))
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

static Image draw_image(Offscreen *offscreen, const PictureContent *content)
{
    const PixelRect whole = {0, 0, content->options->width, content->options->height};
    framebuffer_use(&offscreen->target, whole.width, whole.height);
    picture_layout_draw(content, offscreen->renderer, offscreen->canvas);
    return image_of_framebuffer(whole);
}

/* In s. Stopping at the times at which the reference was sampled, the ghost needs no interpolation, and is
 * exact even during a bounce. If those are far apart, we also stop in between, or an animation would jerk. */
static double interval_for(const Reference *reference)
{
    const double interval = reference->seconds_per_sample;
    return reference_is_sparse(reference) ? interval / fmax(1, floor(interval / MIN_GIF_FRAME_TIME))
                                          : interval;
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
    PictureContent content = {.scene = scene,
                              .options = options,
                              .scene_scale = scene_scale_of(frame, scene->camera),
                              .curves = {.duration = options->time,
                                         .tolerance = scene->comparison.tolerance,
                                         .is_solution = host->sources.use_solution}};
    Reference reference = {0};
    const bool wants_reference =
        options->compare || options->plots.totals[PLOT_DISTANCE] || !options->is_changed;
    const double interval =
        wants_reference && recorded_reference(&reference, host->course, scene, &content.no_reference)
            ? interval_for(&reference)
            : DEFAULT_INTERVAL;
    GifWriter *gif = has_extension(path, ".gif") ? gif_writer_new(options->width, options->height) : NULL;
    const long samples_per_gif_frame = lround(ceil(MIN_GIF_FRAME_TIME / interval));

    for (long sample = 0; frame != NULL; sample++) {
        picture_content_add_frame(&content, &reference, frame);
        if ((double)sample * interval >= options->time - 1e-6)
            break;
        if (gif != NULL && sample % samples_per_gif_frame == 0) {
            picture_content_update_notes(&content, host->course, simulation);
            gif_writer_add(gif, draw_image(offscreen, &content), content.frame.time);
        }
        frame = simulation_run_to(simulation, fmin((double)(sample + 1) * interval, options->time));
    }
    picture_content_update_notes(&content, host->course, simulation);
    Image last = draw_image(offscreen, &content);
    bool written = false;
    if (gif != NULL) {
        gif_writer_add(gif, last, content.frame.time);
        written = gif_writer_finish(gif, path, problem);
    } else {
        written = image_write_png(&last, path, problem);
        image_free(&last);
    }
    picture_content_free(&content);
    reference_free(&reference);
    return written ? PICTURE_WRITTEN : PICTURE_PROBLEM;
}
