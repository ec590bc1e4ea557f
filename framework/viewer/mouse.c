/* The mouse. A press decides what the gesture is, and it stays that until the button is let go. */
#include "viewer/picking.h"
#include "viewer/state.h"

#define ORBIT_PER_POINT 0.006f /* rad */
#define ZOOM_PER_NOTCH 0.88f
#define SCROLL_PER_NOTCH 48.0f /* points */
#define CLICK_RADIUS 4.0f      /* points that a hand may slip in a click */
/* A push grows with the camera's distance, so that it looks alike in scenes of any size. */
#define PUSH_PER_METRE 0.25f /* m/s */

static Lens lens_on_yours(const Viewer *viewer)
{
    return camera_lens(&viewer->camera, viewer->layout.yours);
}

static Pick pick_under_pointer(const Viewer *viewer)
{
    const Point pointer = viewer->mouse.pointer;
    if (!rect_contains(viewer->layout.yours, pointer) || widgets_spot_at(&viewer->widgets, pointer) != NULL ||
        !playback_has_started(&viewer->playback))
        return (Pick){0};
    const Lens lens = lens_on_yours(viewer);
    return pick_body(playback_frame(&viewer->playback), lens_ray(&lens, pointer));
}

const FrameBody *mouse_body(const Viewer *viewer)
{
    if (viewer->mouse.gesture == GESTURE_DRAG)
        return frame_body(playback_frame(&viewer->playback), viewer->mouse.grip.body);
    return viewer->mouse.gesture == GESTURE_NONE ? pick_under_pointer(viewer).body : NULL;
}

static bool can_move(Pick pick)
{
    return pick.body != NULL && pick.body->mass > 0;
}

/* Nothing would come of it while time stands still. */
static void act_and_play(Viewer *viewer, Input input)
{
    playback_act(&viewer->playback, input);
    viewer->playback.paused = false;
}

static Grip grip_of(Pick pick)
{
    const vec3s offset = glms_vec3_sub(pick.point, pick.body->position);
    return (Grip){pick.body->id, glms_mat3_mulv(glms_mat3_transpose(pick.body->rotation), offset)};
}

/* Along the line of sight, as a shot would. Where nothing can turn, it goes toward the centre instead,
 * as with a cue, so that the place that is hit still matters. */
void mouse_push(Viewer *viewer)
{
    const Pick pick = pick_under_pointer(viewer);
    if (!can_move(pick))
        return;
    const vec3s direction = sheet_has_torque(viewer->playback.script.scene.sheet)
                                ? glms_vec3_sub(pick.point, lens_on_yours(viewer).eye)
                                : glms_vec3_sub(pick.body->position, pick.point);
    const vec3s change = glms_vec3_scale_as(direction, PUSH_PER_METRE * viewer->camera.distance);
    act_and_play(viewer, (Input){.kind = INPUT_PUSH, .grip = grip_of(pick), .vector = change});
}

/* The grip stays as far ahead of the eye as it was when it was seized. */
static void drag_body(Viewer *viewer)
{
    const Mouse *mouse = &viewer->mouse;
    const Lens lens = lens_on_yours(viewer);
    const Ray ray = lens_ray(&lens, mouse->pointer);
    const float distance = mouse->depth / glms_vec3_dot(ray.direction, lens.forward);
    const vec3s held = glms_vec3_add(ray.origin, glms_vec3_scale(ray.direction, distance));
    act_and_play(viewer, (Input){.kind = INPUT_DRAG, .grip = mouse->grip, .vector = held});
}

static void scrub(Viewer *viewer)
{
    const Mouse *mouse = &viewer->mouse;
    const float share = glm_clamp_zo((mouse->pointer.x - mouse->area.x) / mouse->area.width);
    viewer->playback.paused = true;
    playback_seek(&viewer->playback, (double)share * timeline_span(viewer));
}

static void press_in_scene(Viewer *viewer, const Event *event)
{
    Mouse *mouse = &viewer->mouse;
    const Pick pick = pick_under_pointer(viewer);
    mouse->area = viewer->layout.yours;
    if (event->button != BUTTON_LEFT || event->shift) {
        mouse->gesture = GESTURE_PAN;
    } else if (can_move(pick)) {
        const Lens lens = lens_on_yours(viewer);
        mouse->gesture = GESTURE_DRAG;
        mouse->grip = grip_of(pick);
        mouse->depth = lens_depth(&lens, pick.point);
    } else {
        mouse->gesture = GESTURE_ORBIT;
    }
}

static void press(Viewer *viewer, const Event *event)
{
    Mouse *mouse = &viewer->mouse;
    if (mouse->gesture != GESTURE_NONE || isnan(mouse->pointer.x))
        return;
    *mouse = (Mouse){.pointer = mouse->pointer, .button = event->button, .pressed_at = mouse->pointer};
    const Spot *spot = widgets_spot_at(&viewer->widgets, mouse->pointer);
    if (spot == NULL) {
        press_in_scene(viewer, event);
    } else if (event->button == BUTTON_LEFT && spot->action.verb == DO_SCRUB) {
        mouse->gesture = GESTURE_SCRUB;
        mouse->area = spot->area;
        scrub(viewer);
    } else if (event->button == BUTTON_LEFT) {
        viewer_perform(viewer, spot->action);
    }
}

void mouse_let_go(Viewer *viewer)
{
    if (viewer->mouse.gesture == GESTURE_DRAG && viewer->mouse.has_moved)
        playback_act(&viewer->playback, (Input){.kind = INPUT_RELEASE});
    viewer->mouse.gesture = GESTURE_NONE;
}

static void release(Viewer *viewer, Button button)
{
    const Mouse *mouse = &viewer->mouse;
    if (button != mouse->button)
        return;
    if (mouse->gesture == GESTURE_PAN && button == BUTTON_RIGHT && !mouse->has_moved)
        mouse_push(viewer);
    mouse_let_go(viewer);
}

/* Moving over empty space changes nothing, and so costs no drawing. */
static void hover(Viewer *viewer, Point to)
{
    const Spot *spot = widgets_spot_at(&viewer->widgets, viewer->mouse.pointer);
    const FrameBody *body = mouse_body(viewer);
    viewer->mouse.pointer = to;
    if (spot != widgets_spot_at(&viewer->widgets, to) || body != mouse_body(viewer))
        viewer->is_stale = true;
}

static void move(Viewer *viewer, Point to)
{
    Mouse *mouse = &viewer->mouse;
    const Point by = {to.x - mouse->pointer.x, to.y - mouse->pointer.y};
    mouse->pointer = to;
    if (hypotf(to.x - mouse->pressed_at.x, to.y - mouse->pressed_at.y) > CLICK_RADIUS)
        mouse->has_moved = true;
    if (mouse->gesture == GESTURE_ORBIT)
        camera_orbit(&viewer->camera, -ORBIT_PER_POINT * by.x, ORBIT_PER_POINT * by.y);
    else if (mouse->gesture == GESTURE_PAN)
        camera_pan(&viewer->camera, mouse->area, by);
    else if (mouse->gesture == GESTURE_SCRUB)
        scrub(viewer);
    else if (mouse->has_moved)
        drag_body(viewer);
}

static void turn_wheel(Viewer *viewer, float notches)
{
    if (viewer->menu != MENU_NONE)
        viewer->menu_scroll = fmaxf(0, viewer->menu_scroll - SCROLL_PER_NOTCH * notches);
    else if (rect_contains(viewer->layout.sidebar, viewer->mouse.pointer))
        viewer->sidebar_scroll = fmaxf(0, viewer->sidebar_scroll - SCROLL_PER_NOTCH * notches);
    else
        camera_zoom(&viewer->camera, powf(ZOOM_PER_NOTCH, notches));
}

void mouse_handle(Viewer *viewer, const Event *event)
{
    const bool is_motion = event->kind == EVENT_MOVE || event->kind == EVENT_LEAVE;
    if (is_motion && viewer->mouse.gesture == GESTURE_NONE) {
        hover(viewer, event->kind == EVENT_MOVE ? event->pointer : (Point){NAN, NAN});
        return;
    }
    if (event->kind == EVENT_MOVE)
        move(viewer, event->pointer);
    else if (event->kind == EVENT_PRESS)
        press(viewer, event);
    else if (event->kind == EVENT_RELEASE)
        release(viewer, event->button);
    else if (event->kind == EVENT_WHEEL)
        turn_wheel(viewer, event->notches);
    viewer->is_stale = true;
}
