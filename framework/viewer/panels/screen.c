/* One picture of the whole window: the scene itself, the plots, and the order of the other parts. */
#include "viewer/state.h"

/* In points. */
#define PLOT_LEAST_WIDTH 210.0f
#define GAP 8.0f

static Layout lay_out(const Viewer *viewer, Rect whole)
{
    LayoutWishes wishes = {.sidebar_toggled = viewer->sidebar_toggled,
                           .plots = !viewer->plots_hidden && !playback_never_ran(&viewer->playback),
                           .side_by_side = viewer->side_by_side};
    wishes.message_height = message_height(viewer, layout_of(whole, wishes).stage.width);
    return layout_of(whole, wishes);
}

/* Gathered afresh from the history, so that they are right after any jump in time. Starting on a
 * whole second picks the same frames each time, which keeps the lines from shivering. */
static void gather_trails(Viewer *viewer)
{
    const Playback *playback = &viewer->playback;
    const History *history = &playback->take.history;
    const Frame *shown = playback_frame(playback);
    viewer->trails.points.count = viewer->ghost_trails.points.count = 0;
    viewer->overlays.trails = &viewer->trails;
    if (!viewer->overlays.shown[OVERLAY_TRAILS] || !playback_has_started(playback))
        return;
    const double start = floor(fmax(0, shown->time - TRAIL_SECONDS));
    const Frame *frame = history_at(history, (int)(start / (double)playback->take.settings.dt));
    for (; frame != NULL && frame->step <= shown->step; frame = history_after(history, frame->step))
        trails_add(&viewer->trails, frame);
    FOR_EACH (const Frame, sample, &playback->script.reference.samples)
        if (viewer->side_by_side && sample->time >= start && sample->time <= shown->time)
            trails_add(&viewer->ghost_trails, sample);
}

/* The reference's first frame comes first: a wrong answer cannot have spoilt it. */
static Scenery scenery_for(const Playback *playback)
{
    const RunSetup *script = &playback->script;
    const Frame *first = history_at(&playback->take.history, 0);
    if (script->reference.samples.count > 0)
        first = &script->reference.samples.items[0];
    return scenery_of(first != NULL ? first : &playback->stand_in, script->scene.camera);
}

static void draw_reference_view(Viewer *viewer, View view, bool has_reference)
{
    const Rect area = viewer->layout.reference;
    if (has_reference) {
        view.frame = &viewer->ghost;
        view.overlays.trails = &viewer->ghost_trails;
        renderer_draw(viewer->renderer, viewer->widgets.canvas, &view, area);
        return;
    }
    canvas_fill(viewer->widgets.canvas, area, 0, tint_of(palette.fixed));
    widgets_label(&viewer->widgets, area, (TextStyle){13, palette.faint_ink, FACE_REGULAR, ALIGN_CENTRE},
                  "No reference for this moment");
}

/* A run that matches covers its ghost, which then needs no explaining. */
static bool ghost_stands_out(const Viewer *viewer)
{
    const Take *take = &viewer->playback.take;
    return take->comparison.status == SCENE_DIFFERS ||
           (take_failure(take) != NULL && playback_has_started(&viewer->playback)) ||
           take->comparison.distance > (double)take->curves.tolerance;
}

/* A thread from the pointer to the place where the body is held. */
static void draw_grip(const Viewer *viewer, const FrameBody *body)
{
    Canvas *canvas = viewer->widgets.canvas;
    const Lens lens = camera_lens(&viewer->camera, viewer->layout.yours);
    const vec3s offset = glms_mat3_mulv(body->rotation, viewer->mouse.grip.point);
    Point held;
    if (!lens_project(&lens, glms_vec3_add(body->position, offset), &held))
        return;
    const Rect outer_clip = canvas_clip(canvas, lens.area);
    canvas_line(canvas, held, viewer->mouse.pointer, 1.5f, palette.ink);
    canvas_disc(canvas, held, 4, palette.paper);
    canvas_ring(canvas, held, 4, 1.5f, palette.ink);
    canvas_clip(canvas, outer_clip);
}

static void draw_stage(Viewer *viewer)
{
    const Layout *layout = &viewer->layout;
    const FrameBody *pointed_at = mouse_body(viewer);
    const bool has_reference = status_has_reference(viewer);
    gather_trails(viewer);
    View view = {.frame = playback_frame(&viewer->playback),
                 .scenery = scenery_for(&viewer->playback),
                 .camera = viewer->camera,
                 .overlays = viewer->overlays,
                 .highlighted = pointed_at != NULL ? pointed_at->id : 0};
    if (has_reference)
        reference_frame(&viewer->playback.script.reference, view.frame->time, &viewer->ghost);
    if (viewer->side_by_side)
        draw_reference_view(viewer, view, has_reference);
    else if (has_reference && !viewer->ghost_hidden)
        view.ghost = &viewer->ghost;
    renderer_draw(viewer->renderer, viewer->widgets.canvas, &view, layout->yours);
    if (pointed_at != NULL && viewer->mouse.gesture == GESTURE_DRAG)
        draw_grip(viewer, pointed_at);
    overlays_draw_legend(&view.overlays, view.ghost != NULL && ghost_stands_out(viewer), &view.scenery,
                         viewer->widgets.canvas, rect_inset(layout->stage, GAP));
}

static void draw_plots(Viewer *viewer)
{
    const Playback *playback = &viewer->playback;
    Rect rest = rect_inset(viewer->layout.plots, GAP / 2);
    const int wanted = playback->take.curves.tolerance > 0 ? PLOT_COUNT : PLOT_DISTANCE;
    const int count = (int)fminf((float)wanted, rest.width / PLOT_LEAST_WIDTH);
    widgets_add_spot(&viewer->widgets, viewer->layout.plots, (Action){DO_NOTHING, 0});
    for (int plot = 0; plot < count; plot++) {
        const Rect area = rect_cut_left(&rest, floorf(rest.width / (float)(count - plot)));
        plot_draw(viewer->widgets.canvas, rect_inset(area, GAP / 2), (Plot)plot, &playback->take.curves,
                  playback_frame(playback)->time);
    }
}

void screen_draw(Viewer *viewer, WindowSize size)
{
    Widgets *widgets = &viewer->widgets;
    viewer->layout = lay_out(viewer, canvas_begin(widgets->canvas, size.width, size.height, size.scale));
    const bool has_stage = viewer->layout.yours.width > 4 * GAP;
    if (has_stage)
        draw_stage(viewer);

    /* Only now, since the stage asks the last picture's spots what is under the pointer. */
    widgets->spots.count = 0;
    widgets->pointer = viewer->menu == MENU_NONE ? viewer->mouse.pointer : (Point){NAN, NAN};
    if (viewer->layout.plots.width > 0)
        draw_plots(viewer);
    if (viewer->layout.sidebar.width > 0)
        sidebar_draw(viewer);
    else
        sidebar_draw_header(viewer);
    timeline_draw(viewer);
    if (viewer->layout.message.width > 0)
        message_draw(viewer);
    if (has_stage)
        cards_draw(viewer);
    widgets->pointer = viewer->mouse.pointer;
    menus_draw(viewer);
    canvas_flush(widgets->canvas);
}
