/* A ball joint is a disc, a hinge a ring around a pin, a slider a block on a rail, and a weld a diamond. The
 * pin and the rail lie along the joint's axis. If a joint has come apart, a red line joins its two anchors.
 */
#include "render/scene/draw_joints.h"

#define SYMBOL_RADIUS 4.5f      /* points */
#define MIN_SYMBOL_RADIUS 2.0f  /* points; smaller symbols would only be specks, so they are left out */
#define CROWDED_LINK_COUNT 40.f /* with more links, the symbols get smaller */
#define MIN_VISIBLE_GAP 3.0f    /* points */
#define HALO 2.0f               /* points; a pale edge keeps a symbol visible on any colour */
#define RING_SEGMENTS 16

/* Where and how large a symbol is drawn. */
typedef struct Pen {
    Canvas *canvas;
    const Projection *projection;
    float radius;  /* points */
    float extra;   /* points, added to each thickness */
    Colour colour; /* of the lines */
} Pen;

static void stroke(const Pen *pen, vec3s from, vec3s to, float thickness)
{
    Point ends[2];
    if (project_line(pen->projection, from, to, ends))
        canvas_line(pen->canvas, ends[0], ends[1], thickness * pen->radius + pen->extra, pen->colour);
}

/* `reach` is the length in m that looks as long as the pen's radius. */
static void stroke_hinge(const Pen *pen, vec3s centre, vec3s axis, float reach)
{
    stroke(pen, glms_vec3_muladds(axis, -3 * reach, centre), glms_vec3_muladds(axis, 3 * reach, centre),
           0.45f);
    const vec3s helper = fabsf(axis.y) < 0.7f ? GLMS_YUP : GLMS_XUP;
    const vec3s across = glms_vec3_scale_as(glms_vec3_cross(axis, helper), 1.35f * reach);
    const vec3s along = glms_vec3_cross(axis, across);
    vec3s last = glms_vec3_add(centre, across);
    for (int i = 1; i <= RING_SEGMENTS; i++) {
        const float angle = 2 * GLM_PIf * (float)i / RING_SEGMENTS;
        const vec3s next =
            glms_vec3_muladds(along, sinf(angle), glms_vec3_muladds(across, cosf(angle), centre));
        stroke(pen, last, next, 0.3f);
        last = next;
    }
}

/* Where the second anchor belongs. A slider lets it move along the axis. */
static vec3s proper_place(const FrameLink *joint)
{
    const float travel = glms_vec3_dot(glms_vec3_sub(joint->to, joint->from), joint->axis);
    return joint->kind == FRAME_SLIDER ? glms_vec3_muladds(joint->axis, travel, joint->from) : joint->from;
}

/* The rail runs from the first anchor to beyond the block. */
static void stroke_slider(const Pen *pen, const FrameLink *joint, float reach)
{
    const vec3s block = proper_place(joint), step = glms_vec3_scale(joint->axis, reach);
    stroke(pen, joint->from, block, 0.3f);
    stroke(pen, glms_vec3_muladds(step, -4, block), glms_vec3_muladds(step, 4, block), 0.3f);
    stroke(pen, glms_vec3_sub(block, step), glms_vec3_add(block, step), 1.3f);
}

static void fill_diamond(const Pen *pen, Point centre)
{
    const float size = 1.15f * pen->radius + 0.7f * pen->extra;
    const Point left = {centre.x - size, centre.y}, right = {centre.x + size, centre.y};
    canvas_triangle(pen->canvas, left, right, (Point){centre.x, centre.y - size}, pen->colour);
    canvas_triangle(pen->canvas, left, right, (Point){centre.x, centre.y + size}, pen->colour);
    canvas_line(pen->canvas, (Point){left.x + 1, left.y}, (Point){right.x - 1, right.y}, 1, pen->colour);
}

static void stroke_symbol(const Pen *pen, const FrameLink *joint, Point centre)
{
    const float reach = pen->radius / projection_scale(pen->projection, joint->from);
    if (joint->kind == FRAME_HINGE)
        stroke_hinge(pen, joint->from, joint->axis, reach);
    else if (joint->kind == FRAME_SLIDER)
        stroke_slider(pen, joint, reach);
    else if (joint->kind == FRAME_WELD)
        fill_diamond(pen, centre);
    else
        canvas_disc(pen->canvas, centre, 0.8f * pen->radius + pen->extra / 2, pen->colour);
}

static void draw_symbol(Canvas *canvas, const Projection *projection, const FrameLink *joint, float radius,
                        Colour colour)
{
    Point centre;
    if (!project_point(projection, joint->from, &centre))
        return;
    stroke_symbol(&(Pen){canvas, projection, radius, HALO, palette.paper}, joint, centre);
    stroke_symbol(&(Pen){canvas, projection, radius, 0, colour}, joint, centre);
}

/* Returns whether the joint is visibly open. */
static bool draw_gap(Canvas *canvas, const Projection *projection, const FrameLink *joint, float radius)
{
    const vec3s place = proper_place(joint);
    Point ends[2];
    if (glms_vec3_distance(place, joint->to) * projection_scale(projection, place) < MIN_VISIBLE_GAP)
        return false;
    if (project_line(projection, place, joint->to, ends)) {
        canvas_line(canvas, ends[0], ends[1], 0.45f * radius + HALO, palette.paper);
        canvas_disc(canvas, ends[1], 0.8f * radius + HALO / 2, palette.paper);
        canvas_line(canvas, ends[0], ends[1], 0.45f * radius, palette.bad);
        canvas_ring(canvas, ends[1], 0.65f * radius, 0.35f * radius, palette.bad);
    }
    return true;
}

/* In points, or 0 if only the open joints get a symbol, as in a game. */
static float symbol_radius(const Frame *frame)
{
    const float radius = SYMBOL_RADIUS / sqrtf(fmaxf(1, (float)frame->links.count / CROWDED_LINK_COUNT));
    return radius < MIN_SYMBOL_RADIUS || frame->display.plain_bodies ? 0 : radius;
}

void joints_draw(const Frame *frame, Canvas *canvas, const Projection *projection)
{
    /* The symbols shrink with a small view, as the bodies do. */
    const float usual = symbol_radius(frame) * glm_clamp(projection->focal_length / 600, 0.7f, 1);
    const float radius = fmaxf(usual, MIN_SYMBOL_RADIUS);
    FOR_EACH (const FrameLink, joint, &frame->links) {
        if (!link_is_joint(joint))
            continue;
        const bool is_open = draw_gap(canvas, projection, joint, radius);
        if (is_open || usual > 0)
            draw_symbol(canvas, projection, joint, radius, is_open ? palette.bad : palette.ink);
    }
}

void joint_draw_example(Canvas *canvas, FrameLinkKind kind, Point centre)
{
    const Projection projection = camera_projection(&(Camera){.distance = 1, .yaw = 0.55f},
                                                    (Rect){centre.x - 500, centre.y - 500, 1000, 1000});
    draw_symbol(canvas, &projection, &(FrameLink){.kind = kind, .axis = GLMS_XUP}, 0.8f * SYMBOL_RADIUS,
                palette.ink);
}

bool joints_are_shown(const Frame *frame, FrameLinkKind kind)
{
    FOR_EACH (const FrameLink, link, &frame->links)
        if (link->kind == kind)
            return symbol_radius(frame) > 0;
    return false;
}
