/* Drawing into an image without a window, and reading it back. */
#include "easel.h"

#include "platform/headless.h"
#include "render/gl/framebuffer.h"

static const HkCamera scene_camera = {.eye = {{0, 4, 10}}, .target = {{0, 2, 0}}};
const Rect whole = {0, 0, WIDTH, HEIGHT};

Canvas *canvas;
Frame frame;
View view;
Images images;
static Renderer *renderer;
static Framebuffer target;

void easel_open(void)
{
    Problem problem;
    ck_assert_msg(headless_open(&problem) && (canvas = canvas_new(&problem)) &&
                      (renderer = renderer_new(QUALITY_FAST, &problem)),
                  "%s", problem.message);
    target = (Framebuffer){.has_colour = true, .unit = UNIT_LAYER};
    view = (View){.frame = &frame,
                  .scene_scale = scene_scale_of(&frame, scene_camera),
                  .camera = camera_of_scene(scene_camera)};
}

void easel_close(void)
{
    FOR_EACH (Image, image, &images)
        image_free(image);
    LIST_FREE(&images);
    frame_free(&frame);
    framebuffer_free(&target);
    renderer_free(renderer);
    canvas_free(canvas);
    headless_close();
}

void begin(void)
{
    framebuffer_use(&target, WIDTH, HEIGHT);
    canvas_begin(canvas, WIDTH, HEIGHT, 1);
}

Image finish(void)
{
    canvas_flush(canvas);
    const Image image = image_of_framebuffer((PixelRect){0, 0, WIDTH, HEIGHT});
    ck_assert_uint_eq(glGetError(), GL_NO_ERROR);
    LIST_ADD(&images, image);
    return image;
}

Image draw(void)
{
    begin();
    renderer_draw(renderer, canvas, &view, whole);
    return finish();
}

int patches_changed_since(Image before)
{
    const Image now = draw();
    return count_different_patches(&before, &now);
}

Colour colour_at(Image image, vec3s position)
{
    const Projection projection = camera_projection(&view.camera, whole);
    Point point;
    ck_assert(project_point(&projection, position, &point) && rect_contains(whole, point));
    return pixel_at(&image, (int)point.x, (int)point.y);
}
