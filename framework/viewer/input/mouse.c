/* Handling mouse events. Pressing a button decides which gesture this is, and it stays that gesture until the
 * button is released. */
#include "viewer/input/mouse.h"

#include "viewer/input/actions.h"
#include "viewer/input/game_input.h"
#include "viewer/input/knob_turning.h"
#include "viewer/input/picking.h"
#include "viewer/panels/panels.h"

#define ORBIT_PER_POINT 0.006f /* rad */
#define ZOOM_PER_NOTCH 0.88f
#define SCROLL_PER_NOTCH 48.0f /* points */
#define CLICK_RADIUS 4.0f      /* points; if the pointer moves less than this, it is still a click */
/* A push changes a body's velocity by this much for each metre of the camera's distance, so that it looks the
 * same in scenes of any size. */
#define PUSH_PER_METRE 0.25f

static Projection projection_of_your_view(const Viewer *viewer)
{
    return camera_projection(&viewer->camera, viewer->layout.your_view);
}

static Pick pick_under_pointer(const Viewer *viewer)
{
    const Point pointer = viewer->mouse.pointer;
    if (!rect_contains(viewer->layout.your_view, pointer) ||
        widgets_hit_area_at(&viewer->widgets, pointer) != NULL || !playback_has_started(&viewer->playback) ||
        game_has_controls(viewer))
        return (Pick){0};
    const Projection projection = projection_of_your_view(viewer);
    return pick_body(viewer_frame(viewer), projection_ray(&projection, pointer));
}

const FrameBody *mouse_target_body(const Viewer *viewer)
{
    if (viewer->mouse.gesture == GESTURE_DRAG)
        return frame_body(playback_frame(&viewer->playback), viewer->mouse.grip.body);
    return viewer->mouse.gesture == GESTURE_NONE ? pick_under_pointer(viewer).body : NULL;
}

/* A soft body can be chosen, but the mouse has no hold on it. */
static bool can_move(Pick pick)
{
    return pick.body != NULL && pick.body->mass > 0 && pick.body->shape != FRAME_SOFT;
}

/* A push or a drag has no visible effect while the run is paused, so this also starts it playing. */
static void act_and_play(Viewer *viewer, Input input)
{
    playback_act(&viewer->playback, input);
    viewer->playback.paused = false;
}

/* Converts the picked point from world coordinates to the body's own. */
static Grip grip_of(Pick pick)
{
    const vec3s offset = glms_vec3_sub(pick.point, pick.body->position);
    return (Grip){pick.body->id, glms_mat3_mulv(glms_mat3_transpose(pick.body->rotation), offset)};
}

/* The push goes along the line of sight, like a shot. In the early sheets bodies cannot turn, so there it
 * goes toward the body's centre instead, as when one billiard ball hits another. That way, it still matters
 * where the user clicks. */
void mouse_push(Viewer *viewer)
{
    const Pick pick = pick_under_pointer(viewer);
    if (!can_move(pick))
        return;
    const vec3s direction = sheet_has_torque(viewer->playback.setup.scene.sheet)
                                ? glms_vec3_sub(pick.point, projection_of_your_view(viewer).eye)
                                : glms_vec3_sub(pick.body->position, pick.point);
    const vec3s change = glms_vec3_scale_as(direction, PUSH_PER_METRE * viewer->camera.distance);
    act_and_play(viewer, (Input){.kind = INPUT_PUSH, .grip = grip_of(pick), .vector = change});
}

/* The pointer gives only two coordinates. For the third, the held point stays as far in front of the camera
 * as it was when the drag began. */
static void drag_body(Viewer *viewer)
{
    const Mouse *mouse = &viewer->mouse;
    const Projection projection = projection_of_your_view(viewer);
    const Ray ray = projection_ray(&projection, mouse->pointer);
    const float distance = mouse->depth / glms_vec3_dot(ray.direction, projection.forward);
    const vec3s target = glms_vec3_add(ray.origin, glms_vec3_scale(ray.direction, distance));
    act_and_play(viewer, (Input){.kind = INPUT_DRAG, .grip = mouse->grip, .vector = target});
}

/* Scrubbing means dragging along the time line to move through the run. */
static void scrub(Viewer *viewer)
{
    const Mouse *mouse = &viewer->mouse;
    const float fraction = glm_clamp_zo((mouse->pointer.x - mouse->area.x) / mouse->area.width);
    viewer->playback.paused = true;
    playback_seek(&viewer->playback, (double)fraction * timeline_duration(viewer));
}

static void slide(Viewer *viewer)
{
    const Mouse *mouse = &viewer->mouse;
    viewer_slide_knob(viewer, mouse->knob, (mouse->pointer.x - mouse->area.x) / mouse->area.width);
}

static void press_in_scene(Viewer *viewer, const Event *event)
{
    Mouse *mouse = &viewer->mouse;
    const Pick pick = pick_under_pointer(viewer);
    mouse->area = viewer->layout.your_view;
    /* A game has the left button, so there the right one turns the camera. */
    if ((event->button != BUTTON_LEFT && !game_has_controls(viewer)) || event->shift) {
        mouse->gesture = GESTURE_PAN;
    } else if (can_move(pick)) {
        const Projection projection = projection_of_your_view(viewer);
        mouse->gesture = GESTURE_DRAG;
        mouse->grip = grip_of(pick);
        mouse->depth = projection_depth(&projection, pick.point);
    } else {
        mouse->gesture = GESTURE_ORBIT;
    }
}

static void handle_press(Viewer *viewer, const Event *event)
{
    Mouse *mouse = &viewer->mouse;
    if (mouse->gesture != GESTURE_NONE || isnan(mouse->pointer.x))
        return;
    *mouse = (Mouse){.pointer = mouse->pointer, .button = event->button, .pressed_at = mouse->pointer};
    const HitArea *hit_area = widgets_hit_area_at(&viewer->widgets, mouse->pointer);
    if (hit_area == NULL) {
        press_in_scene(viewer, event);
    } else if (event->button == BUTTON_LEFT && hit_area->action.kind == DO_SCRUB) {
        game_input_let_go(viewer);
        mouse->gesture = GESTURE_SCRUB;
        mouse->area = hit_area->area;
        scrub(viewer);
    } else if (event->button == BUTTON_LEFT && hit_area->action.kind == DO_SLIDE) {
        mouse->gesture = GESTURE_SLIDE;
        mouse->area = slider_track(hit_area->area);
        mouse->knob = hit_area->action.number;
        slide(viewer);
    } else if (event->button == BUTTON_LEFT) {
        viewer_perform(viewer, hit_area->action);
    }
}

static void finish_gesture(Viewer *viewer)
{
    if (viewer->mouse.gesture == GESTURE_DRAG && viewer->mouse.has_moved)
        playback_act(&viewer->playback, (Input){.kind = INPUT_RELEASE});
    viewer->mouse.gesture = GESTURE_NONE;
}

void mouse_end_gesture(Viewer *viewer)
{
    game_input_let_go(viewer);
    /* A slider starts new runs while it is being held, and is not tied to any moment of them. */
    if (viewer->mouse.gesture != GESTURE_SLIDE)
        finish_gesture(viewer);
}

static void handle_release(Viewer *viewer, Button button)
{
    const Mouse *mouse = &viewer->mouse;
    if (button != mouse->button)
        return;
    if (mouse->gesture == GESTURE_PAN && button == BUTTON_RIGHT && !mouse->has_moved)
        mouse_push(viewer);
    const bool is_in_scene = mouse->gesture == GESTURE_DRAG || mouse->gesture == GESTURE_ORBIT;
    if (is_in_scene && button == BUTTON_LEFT && !mouse->has_moved) {
        const FrameBody *clicked = pick_under_pointer(viewer).body;
        viewer_perform(viewer, (Action){DO_CHOOSE_BODY, clicked != NULL ? clicked->id : 0});
    }
    finish_gesture(viewer);
}

/* The window is redrawn only if the pointer has moved onto or off a button or a body, or over a plot. */
static void handle_hover(Viewer *viewer, Point to)
{
    const HitArea *hit_area = widgets_hit_area_at(&viewer->widgets, viewer->mouse.pointer);
    const FrameBody *body = mouse_target_body(viewer);
    viewer->mouse.pointer = to;
    if (hit_area != widgets_hit_area_at(&viewer->widgets, to) || body != mouse_target_body(viewer) ||
        rect_contains(viewer->layout.plots, to))
        viewer->needs_redraw = true;
}

static void handle_move(Viewer *viewer, Point to)
{
    Mouse *mouse = &viewer->mouse;
    const Point movement = {to.x - mouse->pointer.x, to.y - mouse->pointer.y};
    mouse->pointer = to;
    if (hypotf(to.x - mouse->pressed_at.x, to.y - mouse->pressed_at.y) > CLICK_RADIUS)
        mouse->has_moved = true;
    if (mouse->gesture == GESTURE_ORBIT)
        camera_orbit(&viewer->camera, -ORBIT_PER_POINT * movement.x, ORBIT_PER_POINT * movement.y);
    else if (mouse->gesture == GESTURE_PAN)
        camera_pan(&viewer->camera, mouse->area, movement);
    else if (mouse->gesture == GESTURE_SCRUB)
        scrub(viewer);
    else if (mouse->gesture == GESTURE_SLIDE)
        slide(viewer);
    else if (mouse->has_moved)
        drag_body(viewer);
}

static void handle_wheel(Viewer *viewer, float notches)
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
        handle_hover(viewer, event->kind == EVENT_MOVE ? event->pointer : (Point){NAN, NAN});
        return;
    }
    if (event->kind == EVENT_MOVE)
        handle_move(viewer, event->pointer);
    else if (event->kind == EVENT_PRESS)
        handle_press(viewer, event);
    else if (event->kind == EVENT_RELEASE)
        handle_release(viewer, event->button);
    else if (event->kind == EVENT_WHEEL)
        handle_wheel(viewer, event->notches);
    viewer->needs_redraw = true;
}
