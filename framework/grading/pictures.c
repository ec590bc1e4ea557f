/* Drawing the pictures. This is the only part of grading that needs OpenGL. */
#include "grading/pictures.h"

#ifdef HOOKE_NO_OPENGL

bool pictures_are_built_in(void)
{
    return false;
}

bool picture_write(const PicturedScene *scene, const Moment *moment, const char *path, Problem *problem)
{
    (void)scene;
    (void)moment;
    return FAIL(problem, "cannot draw %s: this copy was built without OpenGL.", path);
}

#else

#include "render/export/offscreen.h"

/* It is opened for a job's first picture, and lasts until the job's process ends. */
static Offscreen *offscreen;

bool pictures_are_built_in(void)
{
    return true;
}

bool picture_write(const PicturedScene *scene, const Moment *moment, const char *path, Problem *problem)
{
    const float pixels_per_point = 0.75F; /* labels shrink with the picture, but stay legible */
    if (offscreen == NULL)
        offscreen = offscreen_open(problem);
    if (offscreen == NULL)
        return false;
    const Frame *reference = scene->reference.samples.items;
    const View view = {.frame = moment != NULL ? moment->frame : &reference[scene->picture_sample],
                       .ghost = moment != NULL ? moment->ghost : NULL,
                       .scene_scale = scene_scale_of(&reference[0], scene->scene.camera),
                       .camera = camera_of_scene(scene->scene.camera)};
    framebuffer_use(&offscreen->target, PICTURE_WIDTH, PICTURE_HEIGHT);
    const Rect whole = canvas_begin(offscreen->canvas, PICTURE_WIDTH, PICTURE_HEIGHT, pixels_per_point);
    renderer_draw(offscreen->renderer, offscreen->canvas, &view, whole);
    canvas_flush(offscreen->canvas);
    Image image = image_of_framebuffer((PixelRect){0, 0, PICTURE_WIDTH, PICTURE_HEIGHT});
    const bool written = image_write_small_png(&image, path, problem);
    image_free(&image);
    return written;
}

#endif
