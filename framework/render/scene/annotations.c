/* A body that simply vanished would leave a student guessing, so the picture says where it went. */
#include "render/scene/annotations.h"

#include <stdio.h>

#define LABEL_SIZE 13.0f
#define MAX_NAMED_MATRICES 6 /* beyond these, a ring alone marks the body */
#define MAX_SPACED_LABELS 32 /* further ones may overlap each other */

typedef LIST(Rect) Rects;

static TextStyle label_style(float size, Colour colour)
{
    return (TextStyle){size, colour, FACE_REGULAR, ALIGN_CENTRE};
}

static Rect tag_at(Canvas *canvas, Point centre, TextStyle style, const char *text)
{
    const float width = canvas_text_width(canvas, style, text) + 0.8f * style.size,
                height = text_line_height(style);
    return (Rect){centre.x - width / 2, centre.y - height / 2, width, height};
}

static void draw_tag(Canvas *canvas, Rect tag, TextStyle style, const char *text)
{
    canvas_fill(canvas, tag, 0.35f * style.size, colour_faded(palette.paper, 0.8f));
    canvas_text(canvas, (Point){tag.x + tag.width / 2, tag.y}, style, text);
}

void annotation_label(Canvas *canvas, Point centre, float size, Colour colour, const char *text)
{
    const TextStyle style = label_style(size, colour);
    draw_tag(canvas, tag_at(canvas, centre, style, text), style, text);
}

/* Labels shrink with a small view, where they would otherwise run into each other. */
static float label_size(const Lens *lens)
{
    return glm_clamp(roundf(lens->focal_length / 55), 9, LABEL_SIZE);
}

/* wires.c has drawn the lines among the bodies; here they only show faintly through them. */
static void draw_sketch(const Frame *frame, Canvas *canvas, const Lens *lens)
{
    Point ends[2];
    FOR_EACH (const FrameMark, mark, &frame->marks) {
        if (mark->kind == FRAME_LINE && lens_project_line(lens, mark->from, mark->to, ends))
            canvas_line(canvas, ends[0], ends[1], 1, colour_faded(palette.sketch, 0.16f));
        if (mark->kind == FRAME_ARROW && lens_project_line(lens, mark->from, mark->to, ends))
            canvas_arrow(canvas, ends[0], ends[1], 2, palette.sketch);
    }
}

/* Each rise clears one tag for good, so the search ends. */
static Rect raised_clear_of(Rect tag, const Rects *placed)
{
    for (size_t i = 0; i < placed->count;) {
        const Rect other = placed->items[i++];
        if (rects_overlap(rect_inset(tag, 1), other)) {
            tag.y = other.y - tag.height;
            i = 0;
        }
    }
    return tag;
}

/* Under a wrong answer bodies crowd together, and so would their labels. */
static void draw_labels(const Frame *frame, Canvas *canvas, const Lens *lens)
{
    const TextStyle style = label_style(label_size(lens), palette.ink);
    Rects placed = {0};
    FOR_EACH (const FrameMark, mark, &frame->marks) {
        char text[sizeof mark->text + 1] = "";
        memcpy(text, mark->text, sizeof mark->text);
        Point centre;
        if (mark->kind != FRAME_LABEL || text[0] == '\0' || !lens_project(lens, mark->from, &centre))
            continue;
        const Rect wanted = tag_at(canvas, centre, style, text);
        if (!rects_overlap(wanted, lens->area))
            continue;
        const Rect tag = raised_clear_of(wanted, &placed);
        draw_tag(canvas, tag, style, text);
        if (placed.count < MAX_SPACED_LABELS)
            LIST_ADD(&placed, tag);
    }
    LIST_FREE(&placed);
}

/* NULL for a matrix that at least leaves a shape to look at. */
static const char *matrix_trouble(mat3s matrix)
{
    const float volume = glms_mat3_det(matrix);
    if (!isfinite(volume))
        return "its matrix is not a number";
    return fabsf(volume) < 1e-3f ? "its matrix squashes it flat" : NULL;
}

static void mark_bad_matrices(const Frame *frame, Canvas *canvas, const Lens *lens)
{
    int named = 0;
    FOR_EACH (const FrameBody, body, &frame->bodies) {
        const char *trouble = body->shape == FRAME_PLANE ? NULL : matrix_trouble(body->rotation);
        Point centre;
        if (trouble == NULL || !lens_project(lens, body->position, &centre))
            continue;
        const float radius = fminf(glms_vec3_max(body->size) * lens_scale(lens, body->position), 200) + 3;
        canvas_ring(canvas, centre, radius, 2, palette.bad);
        if (named++ < MAX_NAMED_MATRICES)
            annotation_label(canvas, (Point){centre.x, centre.y + radius + LABEL_SIZE}, label_size(lens),
                             palette.bad, trouble);
    }
}

static void count_lost_bodies(const Frame *frame, Canvas *canvas, const Lens *lens)
{
    int lost = 0;
    FOR_EACH (const FrameBody, body, &frame->bodies)
        lost += !place_is_drawable(body->position);
    if (lost == 0)
        return;
    char text[96];
    snprintf(text, sizeof text, "%d %s not drawn: position NaN or too far away", lost,
             lost == 1 ? "body" : "bodies");
    const Rect area = lens->area;
    annotation_label(canvas, (Point){area.x + area.width / 2, area.y + 0.75f * area.height}, label_size(lens),
                     palette.bad, text);
}

void annotations_draw(const Frame *frame, Canvas *canvas, const Lens *lens)
{
    draw_sketch(frame, canvas, lens);
    draw_labels(frame, canvas, lens);
    mark_bad_matrices(frame, canvas, lens);
    count_lost_bodies(frame, canvas, lens);
}
