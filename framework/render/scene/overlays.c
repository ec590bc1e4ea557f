/* The overlays. Arrows are to scale, and the scale stays the same
 * throughout a scene, so that two moments or two runs can be compared. */
#include "render/scene/overlays.h"

#include "render/scene/annotations.h"
#include "render/ticks.h"

#include <stdio.h>

#define LONGEST_ARROW 0.6f /* of the scenery's reach; a longer one is cut short, and drawn pale */
#define STEP_SECONDS (1.0f / 120)
#define MAX_NUMBERED_LINKS 16
#define MANY 150 /* marks of one kind, beyond which they are drawn finer */

typedef struct Easel {
    const Frame *frame;
    const Scenery *scenery;
    Canvas *canvas;
    const Lens *lens;
} Easel;

const char *overlay_name(Overlay overlay)
{
    static const char *const names[OVERLAY_COUNT] = {"velocities", "forces", "contacts",
                                                     "tension",    "axes",   "trails"};
    return names[overlay];
}

float overlays_newtons_per_metre(const Scenery *scenery)
{
    return (float)round_step((double)(scenery->weight / (0.1f * scenery->reach)));
}

static float thickness_among(size_t count)
{
    return count > MANY ? 1.0f : 2.2f;
}

static void draw_arrow(const Easel *easel, vec3s from, vec3s arrow, float thickness, Colour colour)
{
    const float longest = LONGEST_ARROW * easel->scenery->reach;
    if (glms_vec3_norm(arrow) > longest) {
        arrow = glms_vec3_scale_as(arrow, longest);
        colour = colour_mix(colour, palette.paper, 0.45f);
    }
    Point ends[2];
    if (lens_project_line(easel->lens, from, glms_vec3_add(from, arrow), ends))
        canvas_arrow(easel->canvas, ends[0], ends[1], thickness, colour);
}

static void draw_velocities(const Easel *easel)
{
    FOR_EACH (const FrameBody, body, &easel->frame->bodies)
        draw_arrow(easel, body->position, glms_vec3_scale(body->velocity, ARROW_SECONDS),
                   thickness_among(easel->frame->bodies.count), palette.velocity);
}

static Colour colour_of_tension(float tension)
{
    return tension > 0 ? palette.pull : palette.push;
}

static void draw_forces(const Easel *easel)
{
    const float thickness = thickness_among(easel->frame->links.count),
                scale = overlays_newtons_per_metre(easel->scenery);
    FOR_EACH (const FrameLink, link, &easel->frame->links) {
        if (link->kind != FRAME_SPRING)
            continue;
        const vec3s on_from = glms_vec3_scale_as(glms_vec3_sub(link->to, link->from), link->tension / scale);
        draw_arrow(easel, link->from, on_from, thickness, colour_of_tension(link->tension));
        draw_arrow(easel, link->to, glms_vec3_negate(on_from), thickness, colour_of_tension(link->tension));
    }
}

static void draw_contacts(const Easel *easel)
{
    const float thickness = thickness_among(easel->frame->contacts.count);
    const float normal_length = 0.025f * thickness * easel->scenery->reach;
    FOR_EACH (const FrameContact, contact, &easel->frame->contacts) {
        Point point;
        if (!lens_project(easel->lens, contact->point, &point))
            continue;
        /* From a body at rest to a hard impact, impulses span a thousandfold: hence the logarithm. */
        const float weights = fabsf(contact->impulse) / (easel->scenery->weight * STEP_SECONDS);
        const float radius = thickness * fminf(1.2f + 1.1f * log1pf(weights), 9);
        canvas_disc(easel->canvas, point, radius,
                    colour_faded(palette.contact, contact->impulse != 0 ? 0.45f : 0));
        canvas_ring(easel->canvas, point, radius, 1, palette.contact);
        draw_arrow(easel, contact->point, glms_vec3_scale(contact->normal, normal_length), 0.7f * thickness,
                   palette.contact);
    }
}

static void draw_tension(const Easel *easel)
{
    FOR_EACH (const FrameLink, link, &easel->frame->links) {
        const float weights = fabsf(link->tension) / easel->scenery->weight;
        Point ends[2];
        if (link->kind == FRAME_SPRING || !(weights > 0.01f) ||
            !lens_project_line(easel->lens, link->from, link->to, ends))
            continue;
        const Colour colour = colour_of_tension(link->tension);
        canvas_line(easel->canvas, ends[0], ends[1], fminf(2 + 3 * sqrtf(weights), 14),
                    colour_faded(colour, 0.6f));
        if (easel->frame->links.count > MAX_NUMBERED_LINKS)
            continue;
        char text[32];
        snprintf(text, sizeof text, "%.3g N", (double)link->tension);
        annotation_label(easel->canvas, (Point){(ends[0].x + ends[1].x) / 2, (ends[0].y + ends[1].y) / 2}, 11,
                         palette.ink, text);
    }
}

static void draw_axes(const Easel *easel)
{
    static const char *const letters[] = {"x", "y", "z"};
    const size_t count = easel->frame->bodies.count;
    FOR_EACH (const FrameBody, body, &easel->frame->bodies) {
        for (int axis = 0; axis < 3 && body->shape != FRAME_PLANE; axis++) {
            const float length =
                body->size.raw[axis] + fminf(glms_vec3_max(body->size), 0.07f * easel->scenery->reach);
            const vec3s arrow = glms_vec3_scale(body->rotation.col[axis], length);
            draw_arrow(easel, body->position, arrow, 0.8f * thickness_among(count), palette.axes[axis]);
            const TextStyle style = {11, palette.axes[axis], FACE_BOLD, ALIGN_CENTRE};
            const float scale = lens_scale(easel->lens, body->position);
            Point tip;
            if (length * scale > 28 &&
                lens_project(easel->lens, glms_vec3_muladds(arrow, 1 + 8 / (length * scale), body->position),
                             &tip))
                canvas_text(easel->canvas, (Point){tip.x, tip.y - text_line_height(style) / 2}, style,
                            letters[axis]);
        }
    }
}

void overlays_draw(const Overlays *overlays, const Frame *frame, const Scenery *scenery, Canvas *canvas,
                   const Lens *lens)
{
    const Easel easel = {frame, scenery, canvas, lens};
    if (overlays->shown[OVERLAY_TENSION])
        draw_tension(&easel);
    if (overlays->shown[OVERLAY_AXES])
        draw_axes(&easel);
    if (overlays->shown[OVERLAY_FORCES])
        draw_forces(&easel);
    if (overlays->shown[OVERLAY_CONTACTS])
        draw_contacts(&easel);
    if (overlays->shown[OVERLAY_VELOCITIES])
        draw_velocities(&easel);
}
