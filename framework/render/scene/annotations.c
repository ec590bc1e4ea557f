/* Draws the scene's sketch (the lines, arrows and labels that its own code adds) and the warnings about
 * bodies. If a body simply vanished, a student would be left guessing, so the picture says what happened to
 * it. */
#include "render/scene/annotations.h"

#include "course/geometry/body_geometry.h"

#include <stdio.h>

#define LABEL_SIZE 13.0f
#define MAX_MATRIX_WARNINGS 6 /* any further bodies get a ring, but no text */
#define MAX_SPACED_LABELS 32  /* any further labels may overlap each other */

typedef LIST(Rect) Rects;

static TextStyle label_style(float size, Colour colour)
{
    return (TextStyle){size, colour, FACE_REGULAR, ALIGN_CENTRE};
}

static Rect label_box(Canvas *canvas, Point centre, TextStyle style, const char *text)
{
    const float width = canvas_text_width(canvas, style, text) + 0.8f * style.size,
                height = text_line_height(style);
    return (Rect){centre.x - width / 2, centre.y - height / 2, width, height};
}

static void draw_label(Canvas *canvas, Rect box, TextStyle style, const char *text)
{
    canvas_fill(canvas, box, 0.35f * style.size, colour_faded(palette.paper, 0.8f));
    canvas_text(canvas, (Point){box.x + box.width / 2, box.y}, style, text);
}

void annotation_label(Canvas *canvas, Point centre, float size, Colour colour, const char *text)
{
    const TextStyle style = label_style(size, colour);
    draw_label(canvas, label_box(canvas, centre, style, text), style, text);
}

/* Labels are smaller in a small view, where they would otherwise run into each other. */
static float label_size(const Projection *projection)
{
    return glm_clamp(roundf(projection->focal_length / 55), 9, LABEL_SIZE);
}

/* draw_links.c has already drawn the lines in 3D. They are repeated faintly here, so that they can still
 * be seen where a body hides them. */
static void draw_sketch(const Frame *frame, Canvas *canvas, const Projection *projection)
{
    Point ends[2];
    FOR_EACH (const FrameMark, mark, &frame->marks) {
        if (mark->kind == FRAME_LINE && project_line(projection, mark->from, mark->to, ends))
            canvas_line(canvas, ends[0], ends[1], 1, colour_faded(palette.sketch, 0.16f));
        if (mark->kind == FRAME_ARROW && project_line(projection, mark->from, mark->to, ends))
            canvas_arrow(canvas, ends[0], ends[1], 2, palette.sketch);
    }
}

/* Moves a label up until it overlaps none of the others. The loop ends, because once the label is above
 * another it can never overlap that one again. */
static Rect raise_above_others(Rect box, const Rects *placed)
{
    for (size_t i = 0; i < placed->count;) {
        const Rect other = placed->items[i++];
        if (rects_overlap(rect_inset(box, 1), other)) {
            box.y = other.y - box.height;
            i = 0;
        }
    }
    return box;
}

/* With a wrong answer, bodies often end up in one place, so their labels are stacked to stay readable. */
static void draw_labels(const Frame *frame, Canvas *canvas, const Projection *projection)
{
    const TextStyle style = label_style(label_size(projection), palette.ink);
    Rects placed = {0};
    FOR_EACH (const FrameMark, mark, &frame->marks) {
        char text[sizeof mark->text + 1] = "";
        memcpy(text, mark->text, sizeof mark->text);
        Point centre;
        if (mark->kind != FRAME_LABEL || text[0] == '\0' || !project_point(projection, mark->from, &centre))
            continue;
        const Rect wanted = label_box(canvas, centre, style, text);
        if (!rects_overlap(wanted, projection->area))
            continue;
        const Rect box = raise_above_others(wanted, &placed);
        draw_label(canvas, box, style, text);
        if (placed.count < MAX_SPACED_LABELS)
            LIST_ADD(&placed, box);
    }
    LIST_FREE(&placed);
}

/* Returns NULL if the matrix, right or wrong, at least leaves a visible shape. */
static const char *matrix_warning(mat3s matrix)
{
    const float volume = glms_mat3_det(matrix);
    if (!isfinite(volume))
        return "its matrix is not a number";
    return fabsf(volume) < 1e-3f ? "its matrix squashes it flat" : NULL;
}

static void mark_bad_matrices(const Frame *frame, Canvas *canvas, const Projection *projection)
{
    int warning_count = 0;
    FOR_EACH (const FrameBody, body, &frame->bodies) {
        const char *warning = body->shape == FRAME_PLANE ? NULL : matrix_warning(body->rotation);
        Point centre;
        if (warning == NULL || !project_point(projection, body->position, &centre))
            continue;
        const float radius =
            fminf(glms_vec3_max(body_half_size(body)) * projection_scale(projection, body->position), 200) +
            3;
        canvas_ring(canvas, centre, radius, 2, palette.bad);
        if (warning_count++ < MAX_MATRIX_WARNINGS)
            annotation_label(canvas, (Point){centre.x, centre.y + radius + LABEL_SIZE},
                             label_size(projection), palette.bad, warning);
    }
}

/* The centre of a hanging chain or a draped cloth is in empty space, so point at the particle nearest to it.
 */
static vec3s point_on(const Frame *frame, const FrameBody *body)
{
    const vec3s *particles = body_particles(frame, body);
    const size_t count = particles != NULL ? body_geometry(frame, body)->vertices.count : 0;
    vec3s nearest = count > 0 ? particles[0] : body->position;
    for (size_t i = 1; i < count; i++)
        if (glms_vec3_distance2(particles[i], body->position) < glms_vec3_distance2(nearest, body->position))
            nearest = particles[i];
    return nearest;
}

void annotation_name_body(const Frame *frame, const char *name, Canvas *canvas, const Projection *projection)
{
    FOR_EACH (const FrameBody, body, &frame->bodies) {
        Point centre;
        if (name[0] == '\0' || strcmp(body->name, name) != 0 ||
            !project_point(projection, point_on(frame, body), &centre))
            continue;
        const float size = glms_vec3_min(body->size) * projection_scale(projection, body->position);
        const Point below = {centre.x, centre.y + glm_clamp(size, 0, 60) + 1.5f * LABEL_SIZE};
        canvas_line(canvas, centre, (Point){below.x, below.y - LABEL_SIZE / 2}, 1.5f, palette.bad);
        canvas_disc(canvas, centre, 2.5f, palette.bad);
        annotation_label(canvas, below, label_size(projection), palette.bad, name);
        return;
    }
}

void annotation_warn(Canvas *canvas, const Projection *projection, int line, const char *text)
{
    const Rect area = projection->area;
    const Point centre = {area.x + area.width / 2,
                          area.y + 0.75f * area.height + 1.6f * LABEL_SIZE * (float)line};
    annotation_label(canvas, centre, label_size(projection), palette.bad, text);
}

static void report_lost(Canvas *canvas, const Projection *projection, int count, const char *things, int line)
{
    char text[96];
    snprintf(text, sizeof text, "%d %s not drawn: position NaN or too far away", count, things);
    if (count > 0)
        annotation_warn(canvas, projection, line, text);
}

static void report_lost_bodies(const Frame *frame, Canvas *canvas, const Projection *projection)
{
    int bodies = 0, particles = 0;
    FOR_EACH (const FrameBody, body, &frame->bodies)
        bodies += body->shape != FRAME_SOFT && !position_is_drawable(body->position);
    FOR_EACH (const vec3s, particle, &frame->particles)
        particles += !position_is_drawable(*particle);
    report_lost(canvas, projection, bodies, bodies == 1 ? "body" : "bodies", 0);
    report_lost(canvas, projection, particles, particles == 1 ? "particle" : "particles", 1);
}

void annotations_draw(const Frame *frame, Canvas *canvas, const Projection *projection)
{
    draw_sketch(frame, canvas, projection);
    draw_labels(frame, canvas, projection);
    mark_bad_matrices(frame, canvas, projection);
    report_lost_bodies(frame, canvas, projection);
}
