/* Draws the overlays. Arrows are to scale, and the scale stays the same throughout a scene, so that two
 * moments or two runs can be compared. */
#include "render/scene/overlays.h"

#include "course/geometry/body_geometry.h"
#include "render/round_numbers.h"
#include "render/scene/annotations.h"

#include <stdio.h>

#define MAX_ARROW_LENGTH 0.6f /* in view radii; a longer arrow is shortened and drawn pale */
#define TYPICAL_STEP_SECONDS (1.0f / 120)
#define MAX_NUMBERED_LINKS 16  /* with more links, their tension is not written out */
#define CROWDED_MARK_COUNT 150 /* with more marks of one kind, they are drawn thinner */

typedef struct OverlayContext {
    const Frame *frame;
    const SceneScale *scene_scale;
    Canvas *canvas;
    const Projection *projection;
} OverlayContext;

const char *overlay_name(Overlay overlay)
{
    static const char *const names[OVERLAY_COUNT] = {"velocities", "forces", "contacts",
                                                     "tension",    "axes",   "trails"};
    return names[overlay];
}

float overlays_newtons_per_metre(const SceneScale *scene_scale)
{
    return (float)round_number_at_least(
        (double)(scene_scale->typical_weight / (0.1f * scene_scale->view_radius)));
}

static float thickness_for_count(size_t count)
{
    return count > CROWDED_MARK_COUNT ? 1.0f : 2.2f;
}

static void draw_arrow(const OverlayContext *context, vec3s from, vec3s arrow, float thickness, Colour colour)
{
    const float max_length = MAX_ARROW_LENGTH * context->scene_scale->view_radius;
    if (glms_vec3_norm(arrow) > max_length) {
        arrow = glms_vec3_scale_as(arrow, max_length);
        colour = colour_mix(colour, palette.paper, 0.45f);
    }
    Point ends[2];
    if (project_line(context->projection, from, glms_vec3_add(from, arrow), ends))
        canvas_arrow(context->canvas, ends[0], ends[1], thickness, colour);
}

static void draw_velocities(const OverlayContext *context)
{
    FOR_EACH (const FrameBody, body, &context->frame->bodies)
        draw_arrow(context, body->position, glms_vec3_scale(body->velocity, VELOCITY_ARROW_SECONDS),
                   thickness_for_count(context->frame->bodies.count), palette.velocity);
}

static Colour colour_of_tension(float tension)
{
    return tension > 0 ? palette.pull : palette.push;
}

static void draw_forces(const OverlayContext *context)
{
    const float thickness = thickness_for_count(context->frame->links.count),
                scale = overlays_newtons_per_metre(context->scene_scale);
    FOR_EACH (const FrameLink, link, &context->frame->links) {
        if (link->kind != FRAME_SPRING)
            continue;
        const vec3s force_arrow =
            glms_vec3_scale_as(glms_vec3_sub(link->to, link->from), link->tension / scale);
        draw_arrow(context, link->from, force_arrow, thickness, colour_of_tension(link->tension));
        draw_arrow(context, link->to, glms_vec3_negate(force_arrow), thickness,
                   colour_of_tension(link->tension));
    }
}

static void draw_contacts(const OverlayContext *context)
{
    const float thickness = thickness_for_count(context->frame->contacts.count);
    const float normal_length = 0.025f * thickness * context->scene_scale->view_radius;
    FOR_EACH (const FrameContact, contact, &context->frame->contacts) {
        Point point;
        if (!project_point(context->projection, contact->point, &point))
            continue;
        /* A hard impact has a thousand times the impulse of a resting contact, so the scale is
         * logarithmic. */
        const float relative_impulse =
            fabsf(contact->impulse) / (context->scene_scale->typical_weight * TYPICAL_STEP_SECONDS);
        const float radius = thickness * fminf(1.2f + 1.1f * log1pf(relative_impulse), 9);
        canvas_disc(context->canvas, point, radius,
                    colour_faded(palette.contact, contact->impulse != 0 ? 0.45f : 0));
        canvas_ring(context->canvas, point, radius, 1, palette.contact);
        draw_arrow(context, contact->point, glms_vec3_scale(contact->normal, normal_length), 0.7f * thickness,
                   palette.contact);
    }
}

static void draw_tension(const OverlayContext *context)
{
    FOR_EACH (const FrameLink, link, &context->frame->links) {
        const float relative_tension = fabsf(link->tension) / context->scene_scale->typical_weight;
        Point ends[2];
        if (link->kind == FRAME_SPRING || !(relative_tension > 0.01f) ||
            !project_line(context->projection, link->from, link->to, ends))
            continue;
        const Colour colour = colour_of_tension(link->tension);
        canvas_line(context->canvas, ends[0], ends[1], fminf(2 + 3 * sqrtf(relative_tension), 14),
                    colour_faded(colour, 0.6f));
        if (context->frame->links.count > MAX_NUMBERED_LINKS)
            continue;
        char text[32];
        snprintf(text, sizeof text, "%.3g N", (double)link->tension);
        const float raised = link_is_joint(link) ? 20 : 0; /* points, to clear its symbol */
        annotation_label(context->canvas,
                         (Point){(ends[0].x + ends[1].x) / 2, (ends[0].y + ends[1].y) / 2 - raised}, 11,
                         palette.ink, text);
    }
}

static void draw_axes(const OverlayContext *context)
{
    static const char *const letters[] = {"x", "y", "z"};
    const size_t count = context->frame->bodies.count;
    FOR_EACH (const FrameBody, body, &context->frame->bodies) {
        const bool can_turn =
            body->shape != FRAME_PLANE && body->shape != FRAME_MESH && body->shape != FRAME_SOFT;
        const vec3s size = glms_vec3_add(body->box_centre, body_half_size(body));
        for (int axis = 0; axis < 3 && can_turn; axis++) {
            const float length =
                size.raw[axis] + fminf(glms_vec3_max(size), 0.07f * context->scene_scale->view_radius);
            const vec3s arrow = glms_vec3_scale(body->rotation.col[axis], length);
            draw_arrow(context, body->position, arrow, 0.8f * thickness_for_count(count), palette.axes[axis]);
            const TextStyle style = {11, palette.axes[axis], FACE_BOLD, ALIGN_CENTRE};
            const float scale = projection_scale(context->projection, body->position);
            Point tip;
            if (length * scale > 28 &&
                project_point(context->projection,
                              glms_vec3_muladds(arrow, 1 + 8 / (length * scale), body->position), &tip))
                canvas_text(context->canvas, (Point){tip.x, tip.y - text_line_height(style) / 2}, style,
                            letters[axis]);
        }
    }
}

void overlays_draw(const Overlays *overlays, const Frame *frame, const SceneScale *scene_scale,
                   Canvas *canvas, const Projection *projection)
{
    const OverlayContext context = {frame, scene_scale, canvas, projection};
    if (overlays->shown[OVERLAY_TENSION])
        draw_tension(&context);
    if (overlays->shown[OVERLAY_AXES])
        draw_axes(&context);
    if (overlays->shown[OVERLAY_FORCES])
        draw_forces(&context);
    if (overlays->shown[OVERLAY_CONTACTS])
        draw_contacts(&context);
    if (overlays->shown[OVERLAY_VELOCITIES])
        draw_velocities(&context);
}
