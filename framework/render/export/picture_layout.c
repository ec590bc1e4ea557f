/* Laying out and drawing a picture. There are two layouts: a single view, and the four quarters of
 * `--compare`. Both are laid out in points for a standard size and then scaled, so a larger picture shows the
 * same things, only sharper. */
#include "render/export/picture_layout.h"

#include <stdio.h>

#define MARGIN 12.0f
#define MIN_SCALE 0.8f       /* pixels per point; any smaller, and the text would be unreadable */
#define MAX_ERROR_ARROWS 200 /* a scene with more bodies gets no arrows */

#define TITLE_TEXT ((TextStyle){17, palette.ink, FACE_BOLD, ALIGN_LEFT})
#define BODY_TEXT(colour) ((TextStyle){13, (colour), FACE_REGULAR, ALIGN_LEFT})

typedef struct LayoutContext {
    const PictureContent *content;
    Renderer *renderer;
    Canvas *canvas;
} LayoutContext;

/* The ghost appears only after the comparison has failed. Right answers stay close to the reference for as
 * long as a scene is compared, so a ghost always means a mistake. */
static bool shows_ghost(const PictureContent *content)
{
    return content->has_reference && content->comparison.status == SCENE_DIFFERS;
}

static View view_of(const PictureContent *content, const Frame *frame, const Trails *trails)
{
    const FrameDisplay *display = &content->frame.display;
    View view = {.frame = frame,
                 .scene_scale = content->scene_scale,
                 .camera = camera_of_scene(display->has_camera ? display->camera : content->scene->camera),
                 .overlays = content->options->overlays};
    view.overlays.trails = trails;
    if (frame == &content->frame && content->options->ghost && content->options->caption &&
        !content->waits_for_code)
        view.blamed = content->comparison.furthest;
    return view;
}

static void draw_caption(const LayoutContext *context, Rect strip)
{
    const PictureContent *content = context->content;
    char number[32], time[32];
    snprintf(number, sizeof number, "Scene %d  ", content->scene->number);
    snprintf(time, sizeof time, "t = %.2f s", content->frame.time);
    TextStyle faint = TITLE_TEXT, clock = {14, palette.faint_ink, FACE_REGULAR, ALIGN_RIGHT};
    faint.face = FACE_REGULAR;
    faint.colour = palette.faint_ink;
    rect_cut_left(&strip, canvas_text(context->canvas, (Point){strip.x, strip.y}, faint, number));
    rect_cut_right(&strip,
                   canvas_text(context->canvas, (Point){strip.x + strip.width, strip.y + 3}, clock, time) +
                       MARGIN);
    canvas_paragraph(context->canvas, strip, TITLE_TEXT, content->scene->title);
}

/* Draws a panel that is just large enough for the text, and cuts it off the top of `rest`. */
static void draw_note(Canvas *canvas, Rect *rest, Colour colour, const char *text)
{
    const TextStyle style = BODY_TEXT(colour);
    const float padding = 7, max_height = 4 * text_line_height(style);
    if (text == NULL || *text == '\0')
        return;
    const float width =
        fminf(ceilf(canvas_text_width(canvas, style, text)), fminf(rest->width - 2 * padding, 640));
    const float height = fminf(canvas_paragraph_height(canvas, width, style, text), max_height);
    const Rect card = {rest->x, rest->y, width + 2 * padding, height + 2 * padding};
    canvas_panel(canvas, card);
    canvas_paragraph(canvas, rect_inset(card, padding), style, text);
    rect_cut_top(rest, card.height + MARGIN / 2);
}

static void draw_notes(const LayoutContext *context, Rect rest)
{
    draw_note(context->canvas, &rest, palette.bad, context->content->failure);
    draw_note(context->canvas, &rest, palette.warning, text_string(&context->content->unwritten));
}

/* Cuts the area of the next of `count` plots off `area`, and the gap after it. */
static Rect cut_plot_area(Rect *area, int count, bool stacked)
{
    const float gap = MARGIN / 2;
    const float size = floorf(((stacked ? area->height : area->width) + gap) / (float)count) - gap;
    const Rect plot_area = stacked ? rect_cut_top(area, fminf(size, 270)) : rect_cut_left(area, size);
    if (stacked)
        rect_cut_top(area, gap);
    else
        rect_cut_left(area, gap);
    return plot_area;
}

static void draw_plots(const LayoutContext *context, const PlotChoice *plots, Rect area, bool stacked)
{
    const PictureContent *content = context->content;
    const Point no_pointer = {NAN, NAN};
    int left = plot_choice_count(plots);
    for (int i = 0; i < plots->measurements.count; i++)
        chart_draw(context->canvas, cut_plot_area(&area, left--, stacked), &content->measured[i],
                   content->frame.time, no_pointer);
    for (Plot plot = 0; plot < PLOT_COUNT; plot++) {
        if (!plots->totals[plot])
            continue;
        Chart chart = plot_of_total(plot, &content->curves);
        chart_draw(context->canvas, cut_plot_area(&area, left--, stacked), &chart, content->frame.time,
                   no_pointer);
        chart_free(&chart);
    }
}

static void draw_legend(const LayoutContext *context, const View *view, Rect area)
{
    overlays_draw_legend(&view->overlays, view->frame, view->ghost != NULL ? "reference" : NULL,
                         &view->scene_scale, context->canvas, rect_inset(area, MARGIN));
}

static void draw_single_view(const LayoutContext *context, Rect area)
{
    const PictureContent *content = context->content;
    const PictureOptions *options = content->options;
    const float plot_width = options->plots.measurements.count > 0 ? 400 : 270;
    if (plot_choice_count(&options->plots) > 0)
        draw_plots(context, &options->plots,
                   rect_inset(rect_cut_right(&area, fminf(plot_width, 0.4f * area.width)), MARGIN / 2), true);
    View view = view_of(content, &content->frame, &content->trails);
    view.ghost = options->ghost && shows_ghost(content) ? &content->reference : NULL;
    renderer_draw(context->renderer, context->canvas, &view, area);
    if (!options->caption)
        return;
    Rect rest = rect_inset(area, MARGIN);
    draw_caption(context, rect_inset(rect_cut_top(&rest, 34), 2));
    draw_notes(context, rest);
    draw_legend(context, &view, area);
}

static void draw_heading(Canvas *canvas, Rect area, Colour colour, const char *text)
{
    canvas_outline(canvas, area, 0, 1, palette.border);
    canvas_text(canvas, (Point){area.x + MARGIN, area.y + 8}, (TextStyle){15, colour, FACE_BOLD, ALIGN_LEFT},
                text);
}

/* Draws an arrow from where each rigid body should be to where it is. */
static void draw_error_arrows(const LayoutContext *context, const View *view, Rect area)
{
    const Projection projection = camera_projection(&view->camera, area);
    const Rect outer_clip = canvas_clip(context->canvas, area);
    FOR_EACH (const FrameBody, body, &view->frame->bodies) {
        const FrameBody *counterpart = frame_body(view->ghost, body->id);
        Point ends[2];
        if (counterpart != NULL && body->shape != FRAME_SOFT &&
            project_line(&projection, counterpart->position, body->position, ends) &&
            hypotf(ends[1].x - ends[0].x, ends[1].y - ends[0].y) > 6)
            canvas_arrow(context->canvas, ends[0], ends[1], 1.5f, palette.bad);
    }
    canvas_clip(context->canvas, outer_clip);
}

static void draw_difference(const LayoutContext *context, Rect area)
{
    const PictureContent *content = context->content;
    View view = view_of(content, &content->frame, NULL);
    view.overlays = (Overlays){0};
    view.ghost = shows_ghost(content) ? &content->reference : NULL;
    renderer_draw(context->renderer, context->canvas, &view, area);
    if (view.ghost != NULL && view.frame->bodies.count <= MAX_ERROR_ARROWS)
        draw_error_arrows(context, &view, area);
    const char *explanation = view.ghost != NULL       ? "violet: where each body should be"
                              : content->has_reference ? "none that counts"
                                                       : "";
    draw_heading(context->canvas, area, palette.ink, "Difference");
    canvas_text(context->canvas, (Point){area.x + area.width - MARGIN, area.y + 10},
                (TextStyle){12, palette.faint_ink, FACE_REGULAR, ALIGN_RIGHT}, explanation);
}

static void draw_verdict(const LayoutContext *context, Rect *rest)
{
    const Comparison *comparison = &context->content->comparison;
    TextStyle style = {15, palette.good, FACE_BOLD, ALIGN_LEFT};
    char text[160];
    if (context->content->waits_for_code) {
        style.colour = palette.warning; /* the note below it names the tasks */
        snprintf(text, sizeof text, "… Waiting for your code");
    } else if (comparison->status == SCENE_DIFFERS) {
        style.colour = palette.bad;
        snprintf(text, sizeof text, "✗ Leaves the reference at %.2f s", comparison->leaves_at);
    } else if (context->content->failure != NULL || !context->content->has_reference) {
        style.colour = palette.warning;
        snprintf(text, sizeof text,
                 context->content->failure != NULL ? "The run stopped early" : "Nothing to compare with");
    } else {
        snprintf(text, sizeof text, "✓ Matches the reference up to %.2f s",
                 fmin(context->content->frame.time, (double)context->content->scene->comparison.horizon));
    }
    rect_cut_top(rest, canvas_paragraph(context->canvas, *rest, style, text) + 5);
}

static void draw_summary_text(Canvas *canvas, Rect *rest, Colour colour, const char *text)
{
    if (text != NULL && *text != '\0' && rest->height >= text_line_height(BODY_TEXT(colour)))
        rect_cut_top(rest, canvas_paragraph(canvas, *rest, BODY_TEXT(colour), text) + 4);
}

static void draw_summary(const LayoutContext *context, Rect area)
{
    static const PlotChoice default_plots = {.totals = {[PLOT_ENERGY] = true, [PLOT_DISTANCE] = true}};
    const PlotChoice *requested = &context->content->options->plots;
    const Rect plots = rect_cut_bottom(&area, floorf(0.55f * area.height));
    Rect text_area = rect_inset(area, MARGIN / 2);
    draw_verdict(context, &text_area);
    const PictureContent *content = context->content;
    /* Without the prefix, this text would read as a description of the run, since it follows the verdict. */
    char look_for[sizeof content->scene->look_for + 16] = "";
    if (content->scene->look_for[0] != '\0')
        snprintf(look_for, sizeof look_for, "Look for: %s", content->scene->look_for);
    draw_summary_text(context->canvas, &text_area, palette.bad, content->failure);
    draw_summary_text(context->canvas, &text_area, palette.warning, text_string(&content->unwritten));
    draw_summary_text(context->canvas, &text_area, palette.ink, look_for);
    draw_plots(context, plot_choice_count(requested) > 0 ? requested : &default_plots, plots, false);
}

static void draw_yours(const LayoutContext *context, Rect area)
{
    const PictureContent *content = context->content;
    const View view = view_of(content, &content->frame, &content->trails);
    renderer_draw(context->renderer, context->canvas, &view, area);
    draw_heading(context->canvas, area, palette.yours, content->curves.is_solution ? "Solution" : "Yours");
    draw_legend(context, &view, area);
}

static void draw_reference(const LayoutContext *context, Rect area)
{
    const PictureContent *content = context->content;
    const View view = view_of(content, &content->reference, &content->reference_trails);
    if (content->has_reference)
        renderer_draw(context->renderer, context->canvas, &view, area);
    else
        canvas_paragraph(context->canvas, rect_inset(area, 4 * MARGIN), BODY_TEXT(palette.faint_ink),
                         content->no_reference.message);
    draw_heading(context->canvas, area, palette.reference, "Reference");
}

static void draw_comparison(const LayoutContext *context, Rect area)
{
    const float gap = 8;
    area = rect_inset(area, gap);
    if (context->content->options->caption)
        draw_caption(context, rect_inset(rect_cut_top(&area, 36), 4));
    const float width = floorf((area.width - gap) / 2), height = floorf((area.height - gap) / 2);
    Rect upper = rect_cut_top(&area, height), lower = rect_cut_bottom(&area, height);
    draw_yours(context, rect_cut_left(&upper, width));
    draw_reference(context, rect_cut_right(&upper, width));
    draw_difference(context, rect_cut_left(&lower, width));
    draw_summary(context, rect_cut_right(&lower, width));
}

void picture_layout_draw(const PictureContent *content, Renderer *renderer, Canvas *canvas)
{
    const PictureOptions *options = content->options;
    const Point standard_size = options->compare ? (Point){1200, 720} : (Point){960, 540};
    const float scale =
        fminf((float)options->width / standard_size.x, (float)options->height / standard_size.y);
    const Rect whole = canvas_begin(canvas, options->width, options->height, fmaxf(scale, MIN_SCALE));
    const LayoutContext context = {content, renderer, canvas};
    if (options->compare)
        draw_comparison(&context, whole);
    else
        draw_single_view(&context, whole);
    canvas_flush(canvas);
}
