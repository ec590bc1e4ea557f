/* The 3D view of the scene, with the ghost drawn over it, or beside it in a second view. */
#include "viewer/panels/panels.h"

#include "viewer/ghost.h"
#include "viewer/input/mouse.h"
#include "viewer/status.h"

#define LEGEND_MARGIN 8.0f /* points */
/* The change of velocity that gravity makes in one step is drawn this long, in view radii. */
#define GRAVITY_ARROW_LENGTH 0.12f
#define MAX_ARROW_LENGTH 0.6f

/* The trails are rebuilt from the history for each picture, so that they are right after any jump in time.
 * Starting at a whole second picks the same frames each time, which keeps the lines from flickering. */
static void collect_trails(Viewer *viewer)
{
    const Playback *playback = &viewer->playback;
    const History *history = &playback->run.history;
    const Frame *shown = playback_frame(playback);
    viewer->trails.points.count = viewer->ghost_trails.points.count = 0;
    viewer->overlays.trails = &viewer->trails;
    if (!viewer->overlays.shown[OVERLAY_TRAILS] || !playback_has_started(playback))
        return;
    const double start = floor(fmax(0, shown->time - TRAIL_SECONDS));
    const Frame *frame = history_at(history, (int)(start / (double)playback->run.settings.dt));
    for (; frame != NULL && frame->step <= shown->step; frame = history_after(history, frame->step))
        trails_add(&viewer->trails, frame);
    FOR_EACH (const Frame, sample, &playback->setup.reference.samples)
        if (viewer->side_by_side && !kept_run_exists(&viewer->kept_run) && sample->time >= start &&
            sample->time <= shown->time)
            trails_add(&viewer->ghost_trails, sample);
}

/* The scene's scale is worked out from the first frame. We prefer the reference's first frame, because a
 * wrong answer cannot have spoiled it. */
static SceneScale scene_scale_for(const Playback *playback)
{
    const RunSetup *setup = &playback->setup;
    const Frame *first = history_at(&playback->run.history, 0);
    if (setup->reference.samples.count > 0)
        first = &setup->reference.samples.items[0];
    return scene_scale_of(first != NULL ? first : &playback->placeholder, setup->scene.camera);
}

static void draw_reference_view(Viewer *viewer, View view)
{
    const Rect area = viewer->layout.reference_view;
    if (viewer->has_ghost) {
        view.frame = &viewer->ghost;
        view.overlays.trails = &viewer->ghost_trails;
        renderer_draw(viewer->renderer, viewer->widgets.canvas, &view, area);
        return;
    }
    canvas_fill(viewer->widgets.canvas, area, 0, tint_of(palette.fixed));
    widgets_label(&viewer->widgets, area, (TextStyle){13, palette.faint_ink, FACE_REGULAR, ALIGN_CENTRE},
                  "Nothing to compare with at this moment");
}

/* A run that matches the reference covers its ghost completely, and then the legend need not mention it. */
static bool ghost_is_visible(const Viewer *viewer)
{
    const RecordedRun *run = &viewer->playback.run;
    return kept_run_exists(&viewer->kept_run) || run->comparison.status == SCENE_DIFFERS ||
           (recorded_run_failure(run) != NULL && playback_has_started(&viewer->playback)) ||
           run->comparison.distance > (double)run->curves.tolerance;
}

/* Between the samples of a sparse reference, the ghost would peep out from behind a run that is right. */
static bool ghost_is_fair(const Viewer *viewer)
{
    return ghost_is_visible(viewer) || !reference_is_sparse(&viewer->playback.setup.reference);
}

/* Draws a line from the pointer to the place where the dragged body is held. */
static void draw_grip(const Viewer *viewer, const FrameBody *body)
{
    Canvas *canvas = viewer->widgets.canvas;
    const Projection projection = camera_projection(&viewer->camera, viewer->layout.your_view);
    const vec3s offset = glms_mat3_mulv(body->rotation, viewer->mouse.grip.point);
    Point held;
    if (!project_point(&projection, glms_vec3_add(body->position, offset), &held))
        return;
    const Rect outer_clip = canvas_clip(canvas, projection.area);
    canvas_line(canvas, held, viewer->mouse.pointer, 1.5f, palette.ink);
    canvas_disc(canvas, held, 4, palette.paper);
    canvas_ring(canvas, held, 4, 1.5f, palette.ink);
    canvas_clip(canvas, outer_clip);
}

/* Inside a step, the overlays that belong to the phase are shown whether or not they are switched on. */
static Overlays overlays_for(const Viewer *viewer, const Phase *phase)
{
    Overlays overlays = viewer->overlays;
    if (phase == NULL)
        return overlays;
    overlays.shown[OVERLAY_VELOCITIES] = true;
    overlays.shown[OVERLAY_FORCES] |= phase->kind == PHASE_FORCES && phase->frame.links.count > 0;
    overlays.shown[OVERLAY_CONTACTS] |= phase->frame.contacts.count > 0;
    FOR_EACH (const FrameLink, link, &phase->frame.links)
        overlays.shown[OVERLAY_TENSION] |= link->kind != FRAME_SPRING && phase->kind >= PHASE_CONTACTS;
    return overlays;
}

/* One phase changes a velocity far too little to see in its arrow, so the change gets an arrow of its own. */
static void draw_velocity_changes(const Viewer *viewer, const View *view, const Phase *phase)
{
    const float radius = view->scene_scale.view_radius;
    const float scale = GRAVITY_ARROW_LENGTH * radius / (9.81f * viewer->playback.run.settings.dt);
    const Projection projection = camera_projection(&viewer->camera, viewer->layout.your_view);
    Canvas *canvas = viewer->widgets.canvas;
    const Rect outer_clip = canvas_clip(canvas, projection.area);
    FOR_EACH (const FrameBody, body, &phase->frame.bodies) {
        const FrameBody *before = frame_body(&phase[-1].frame, body->id);
        const vec3s change =
            glms_vec3_sub(body->velocity, before != NULL ? before->velocity : body->velocity);
        const float length = fminf(scale * glms_vec3_norm(change), MAX_ARROW_LENGTH * radius);
        Point ends[2];
        if (project_line(&projection, body->position,
                         glms_vec3_add(body->position, glms_vec3_scale_as(change, length)), ends))
            canvas_arrow(canvas, ends[0], ends[1], 3, palette.change);
    }
    canvas_clip(canvas, outer_clip);
}

void scene_view_draw(Viewer *viewer)
{
    const Layout *layout = &viewer->layout;
    const FrameBody *pointed_at = mouse_target_body(viewer);
    const Phase *phase = inspection_phase(&viewer->inspection);
    collect_trails(viewer);
    View view = {.frame = viewer_frame(viewer),
                 .scene_scale = scene_scale_for(&viewer->playback),
                 .camera = viewer->camera,
                 .overlays = overlays_for(viewer, phase),
                 .highlighted = pointed_at != NULL ? pointed_at->id : viewer->chosen_body};
    view.blamed = status_blamed_body(viewer);
    view.overlays.has_changes = phase != NULL && phase > inspection_record(&viewer->inspection)->phases.items;
    if (viewer->side_by_side)
        draw_reference_view(viewer, view);
    else if (viewer->has_ghost && !viewer->ghost_hidden && ghost_is_fair(viewer))
        view.ghost = &viewer->ghost;
    renderer_draw(viewer->renderer, viewer->widgets.canvas, &view, layout->your_view);
    if (view.overlays.has_changes)
        draw_velocity_changes(viewer, &view, phase);
    if (pointed_at != NULL && viewer->mouse.gesture == GESTURE_DRAG)
        draw_grip(viewer, pointed_at);
    const bool names_ghost = view.ghost != NULL && ghost_is_visible(viewer);
    overlays_draw_legend(&view.overlays, view.frame, names_ghost ? ghost_name(viewer) : NULL,
                         &view.scene_scale, viewer->widgets.canvas, rect_inset(layout->views, LEGEND_MARGIN));
}
