/* A picture is laid out in points for a usual size and then scaled, so a large one is only sharper. */
#include "render/export/picture_layout.h"

#include <stdio.h>

#define MARGIN 12.0f
#define SMALLEST_SCALE 0.8f /* below this, text could not be read */
#define MAX_JOINED_BODIES 200

#define TITLE_TEXT ((TextStyle){17, palette.ink, FACE_BOLD, ALIGN_LEFT})
#define BODY_TEXT(colour) ((TextStyle){13, (colour), FACE_REGULAR, ALIGN_LEFT})

typedef struct Painter {
    const Poster *poster;
    Renderer *renderer;
    Canvas *canvas;
} Painter;

/* Up to the horizon, right answers never leave the reference, so a ghost always means a mistake. */
static bool shows_ghost(const Poster *poster)
{
    return poster->has_reference && poster->comparison.status == SCENE_DIFFERS;
}

static View view_of(const Poster *poster, const Frame *frame, const Trails *trails)
{
    View view = {.frame = frame,
                 .scenery = poster->scenery,
                 .camera = camera_of_scene(poster->scene->camera),
                 .overlays = poster->options->overlays};
    view.overlays.trails = trails;
    return view;
}

static void draw_caption(const Painter *painter, Rect strip)
{
    const Poster *poster = painter->poster;
    char number[32], time[32];
    snprintf(number, sizeof number, "Scene %d  ", poster->scene->number);
    snprintf(time, sizeof time, "t = %.2f s", poster->frame.time);
    TextStyle faint = TITLE_TEXT, clock = {14, palette.faint_ink, FACE_REGULAR, ALIGN_RIGHT};
    faint.face = FACE_REGULAR;
    faint.colour = palette.faint_ink;
    rect_cut_left(&strip, canvas_text(painter->canvas, (Point){strip.x, strip.y}, faint, number));
    rect_cut_right(&strip,
                   canvas_text(painter->canvas, (Point){strip.x + strip.width, strip.y + 3}, clock, time) +
                       MARGIN);
    canvas_paragraph(painter->canvas, strip, TITLE_TEXT, poster->scene->title);
}

/* A card at the top of `rest`, as large as its words need. */
static void draw_note(Canvas *canvas, Rect *rest, Colour colour, const char *text)
{
    const TextStyle style = BODY_TEXT(colour);
    const float padding = 7, most_height = 4 * text_line_height(style);
    if (text == NULL || *text == '\0')
        return;
    const float width =
        fminf(ceilf(canvas_text_width(canvas, style, text)), fminf(rest->width - 2 * padding, 640));
    const float height = fminf(canvas_paragraph_height(canvas, width, style, text), most_height);
    const Rect card = {rest->x, rest->y, width + 2 * padding, height + 2 * padding};
    canvas_panel(canvas, card);
    canvas_paragraph(canvas, rect_inset(card, padding), style, text);
    rect_cut_top(rest, card.height + MARGIN / 2);
}

static void draw_notes(const Painter *painter, Rect rest)
{
    draw_note(painter->canvas, &rest, palette.bad, painter->poster->failure);
    draw_note(painter->canvas, &rest, palette.warning, text_string(&painter->poster->unwritten));
}

static int count_plots(const bool *plots)
{
    int count = 0;
    for (Plot plot = 0; plot < PLOT_COUNT; plot++)
        count += plots[plot];
    return count;
}

static void draw_plots(const Painter *painter, const bool *plots, Rect area, bool stacked)
{
    const float gap = MARGIN / 2, count = (float)count_plots(plots);
    const float share = floorf(((stacked ? area.height : area.width) + gap) / count) - gap;
    for (Plot plot = 0; plot < PLOT_COUNT; plot++) {
        if (!plots[plot])
            continue;
        const Rect place = stacked ? rect_cut_top(&area, fminf(share, 270)) : rect_cut_left(&area, share);
        plot_draw(painter->canvas, place, plot, &painter->poster->curves, painter->poster->frame.time);
        stacked ? rect_cut_top(&area, gap) : rect_cut_left(&area, gap);
    }
}

static void draw_legend(const Painter *painter, const View *view, Rect area)
{
    overlays_draw_legend(&view->overlays, view->ghost != NULL, &view->scenery, painter->canvas,
                         rect_inset(area, MARGIN));
}

static void draw_single(const Painter *painter, Rect area)
{
    const Poster *poster = painter->poster;
    const PictureOptions *options = poster->options;
    if (count_plots(options->plots) > 0)
        draw_plots(painter, options->plots,
                   rect_inset(rect_cut_right(&area, fminf(270, 0.4f * area.width)), MARGIN / 2), true);
    View view = view_of(poster, &poster->frame, &poster->trails);
    view.ghost = options->ghost && shows_ghost(poster) ? &poster->reference : NULL;
    renderer_draw(painter->renderer, painter->canvas, &view, area);
    if (!options->caption)
        return;
    Rect rest = rect_inset(area, MARGIN);
    draw_caption(painter, rect_inset(rect_cut_top(&rest, 34), 2));
    draw_notes(painter, rest);
    draw_legend(painter, &view, area);
}

static void draw_heading(Canvas *canvas, Rect area, Colour colour, const char *text)
{
    canvas_outline(canvas, area, 0, 1, palette.border);
    canvas_text(canvas, (Point){area.x + MARGIN, area.y + 8}, (TextStyle){15, colour, FACE_BOLD, ALIGN_LEFT},
                text);
}

/* An arrow from where each body should be to where it is. */
static void join_to_reference(const Painter *painter, const View *view, Rect area)
{
    const Lens lens = camera_lens(&view->camera, area);
    const Rect outer_clip = canvas_clip(painter->canvas, area);
    FOR_EACH (const FrameBody, body, &view->frame->bodies) {
        const FrameBody *twin = frame_body(view->ghost, body->id);
        Point ends[2];
        if (twin != NULL && lens_project_line(&lens, twin->position, body->position, ends) &&
            hypotf(ends[1].x - ends[0].x, ends[1].y - ends[0].y) > 6)
            canvas_arrow(painter->canvas, ends[0], ends[1], 1.5f, palette.bad);
    }
    canvas_clip(painter->canvas, outer_clip);
}

static void draw_difference(const Painter *painter, Rect area)
{
    const Poster *poster = painter->poster;
    View view = view_of(poster, &poster->frame, NULL);
    view.overlays = (Overlays){0};
    view.ghost = shows_ghost(poster) ? &poster->reference : NULL;
    renderer_draw(painter->renderer, painter->canvas, &view, area);
    if (view.ghost != NULL && view.frame->bodies.count <= MAX_JOINED_BODIES)
        join_to_reference(painter, &view, area);
    const char *remark = view.ghost != NULL      ? "violet: where each body should be"
                         : poster->has_reference ? "none that counts"
                                                 : "";
    draw_heading(painter->canvas, area, palette.ink, "Difference");
    canvas_text(painter->canvas, (Point){area.x + area.width - MARGIN, area.y + 10},
                (TextStyle){12, palette.faint_ink, FACE_REGULAR, ALIGN_RIGHT}, remark);
}

static void draw_verdict(const Painter *painter, Rect *rest)
{
    const Comparison *comparison = &painter->poster->comparison;
    TextStyle style = {15, palette.good, FACE_BOLD, ALIGN_LEFT};
    char text[160];
    if (comparison->status == SCENE_DIFFERS) {
        style.colour = palette.bad;
        snprintf(text, sizeof text, "✗ Leaves the reference at %.2f s", comparison->leaves_at);
    } else if (painter->poster->failure != NULL || !painter->poster->has_reference) {
        style.colour = palette.warning;
        snprintf(text, sizeof text,
                 painter->poster->failure != NULL ? "The run stopped early" : "Nothing to compare with");
    } else {
        snprintf(text, sizeof text, "✓ Matches the reference up to %.2f s",
                 fmin(painter->poster->frame.time, (double)painter->poster->scene->comparison.horizon));
    }
    rect_cut_top(rest, canvas_paragraph(painter->canvas, *rest, style, text) + 5);
}

static void draw_remark(Canvas *canvas, Rect *rest, Colour colour, const char *text)
{
    if (text != NULL && *text != '\0' && rest->height >= text_line_height(BODY_TEXT(colour)))
        rect_cut_top(rest, canvas_paragraph(canvas, *rest, BODY_TEXT(colour), text) + 4);
}

static void draw_summary(const Painter *painter, Rect area)
{
    static const bool usual_plots[PLOT_COUNT] = {[PLOT_ENERGY] = true, [PLOT_DISTANCE] = true};
    const bool *asked = painter->poster->options->plots;
    const Rect plots = rect_cut_bottom(&area, floorf(0.55f * area.height));
    Rect words = rect_inset(area, MARGIN / 2);
    draw_verdict(painter, &words);
    const Poster *poster = painter->poster;
    /* Right under the verdict, the bare words would read as an account of this run. */
    char look_for[sizeof poster->scene->look_for + 16] = "";
    if (poster->scene->look_for[0] != '\0')
        snprintf(look_for, sizeof look_for, "Look for: %s", poster->scene->look_for);
    draw_remark(painter->canvas, &words, palette.bad, poster->failure);
    draw_remark(painter->canvas, &words, palette.warning, text_string(&poster->unwritten));
    draw_remark(painter->canvas, &words, palette.ink, look_for);
    draw_plots(painter, count_plots(asked) > 0 ? asked : usual_plots, plots, false);
}

static void draw_yours(const Painter *painter, Rect area)
{
    const Poster *poster = painter->poster;
    const View view = view_of(poster, &poster->frame, &poster->trails);
    renderer_draw(painter->renderer, painter->canvas, &view, area);
    draw_heading(painter->canvas, area, palette.yours, poster->curves.is_solution ? "Solution" : "Yours");
    draw_legend(painter, &view, area);
}

static void draw_reference(const Painter *painter, Rect area)
{
    const Poster *poster = painter->poster;
    const View view = view_of(poster, &poster->reference, &poster->reference_trails);
    if (poster->has_reference)
        renderer_draw(painter->renderer, painter->canvas, &view, area);
    else
        canvas_paragraph(painter->canvas, rect_inset(area, 4 * MARGIN), BODY_TEXT(palette.faint_ink),
                         poster->no_reference.message);
    draw_heading(painter->canvas, area, palette.reference, "Reference");
}

static void draw_comparison(const Painter *painter, Rect area)
{
    const float gap = 8;
    area = rect_inset(area, gap);
    if (painter->poster->options->caption)
        draw_caption(painter, rect_inset(rect_cut_top(&area, 36), 4));
    const float width = floorf((area.width - gap) / 2), height = floorf((area.height - gap) / 2);
    Rect upper = rect_cut_top(&area, height), lower = rect_cut_bottom(&area, height);
    draw_yours(painter, rect_cut_left(&upper, width));
    draw_reference(painter, rect_cut_right(&upper, width));
    draw_difference(painter, rect_cut_left(&lower, width));
    draw_summary(painter, rect_cut_right(&lower, width));
}

void poster_draw(const Poster *poster, Renderer *renderer, Canvas *canvas)
{
    const PictureOptions *options = poster->options;
    const Point usual = options->compare ? (Point){1200, 720} : (Point){960, 540};
    const float scale = fminf((float)options->width / usual.x, (float)options->height / usual.y);
    const Rect whole = canvas_begin(canvas, options->width, options->height, fmaxf(scale, SMALLEST_SCALE));
    const Painter painter = {poster, renderer, canvas};
    if (options->compare)
        draw_comparison(&painter, whole);
    else
        draw_single(&painter, whole);
    canvas_flush(canvas);
}
