/* The one file of grading that needs OpenGL. */
#include "grading/pictures.h"

#ifdef HOOKE_NO_OPENGL

bool pictures_are_built_in(void)
{
    return false;
}

bool picture_write(const ExamScene *scene, const Frame *frame, const char *path, Problem *problem)
{
    (void)scene;
    (void)frame;
    return FAIL(problem, "cannot draw %s: this copy was built without OpenGL.", path);
}

#else

#include "view/studio.h"

/* Opened for a job's first picture, and gone with its process. */
static Studio *studio;

bool pictures_are_built_in(void)
{
    return true;
}

bool picture_write(const ExamScene *scene, const Frame *frame, const char *path, Problem *problem)
{
    const float pixels_per_point = 0.75F; /* labels shrink with the picture, but stay legible */
    if (studio == NULL)
        studio = studio_open(problem);
    if (studio == NULL)
        return false;
    const View view = {.frame = frame != NULL ? frame : &scene->reference,
                       .ghost = frame != NULL ? &scene->reference : NULL,
                       .scenery = scenery_of(&scene->first, scene->scene.camera),
                       .camera = camera_of_scene(scene->scene.camera)};
    target_use(&studio->target, PICTURE_WIDTH, PICTURE_HEIGHT);
    const Rect whole = canvas_begin(studio->canvas, PICTURE_WIDTH, PICTURE_HEIGHT, pixels_per_point);
    renderer_draw(studio->renderer, studio->canvas, &view, whole);
    canvas_flush(studio->canvas);
    Image image = image_of_framebuffer((PixelRect){0, 0, PICTURE_WIDTH, PICTURE_HEIGHT});
    const bool written = image_write_png(&image, path, problem);
    image_free(&image);
    return written;
}

#endif
