/* A trail is a body's position sampled at regular intervals, joined by lines that get thinner with age. */
#include "render/scene/trails.h"

#define SAMPLE_INTERVAL (1.0 / 30) /* s */
#define MAX_TRAILS 64              /* in a larger scene, only every n-th body leaves a trail */

void trails_add(Trails *trails, const Frame *frame)
{
    const TrailPoint *points = trails->points.items;
    while (trails->points.count > 0 && points[trails->points.count - 1].time > frame->time)
        trails->points.count--;
    if (trails->points.count > 0 &&
        frame->time - points[trails->points.count - 1].time < 0.99 * SAMPLE_INTERVAL)
        return;

    size_t expired = 0;
    while (expired < trails->points.count && points[expired].time < frame->time - TRAIL_SECONDS)
        expired++;
    trails->points.count -= expired;
    if (expired > 0)
        memmove(trails->points.items, points + expired, trails->points.count * sizeof(TrailPoint));

    const int stride = 1 + (int)(frame->bodies.count / MAX_TRAILS);
    FOR_EACH (const FrameBody, body, &frame->bodies)
        if (body->shape != FRAME_PLANE && body->id % stride == 0)
            LIST_ADD(&trails->points, (TrailPoint){body->id, body->colour, frame->time, body->position});
}

void trails_free(Trails *trails)
{
    LIST_FREE(&trails->points);
}

/* Returns the next point of the same body, or NULL if this is its newest. */
static const TrailPoint *next_point(const Trails *trails, const TrailPoint *point)
{
    const TrailPoint *end = trails->points.items + trails->points.count;
    for (const TrailPoint *next = point + 1; next < end && next - point <= 2L * MAX_TRAILS; next++)
        if (next->body_id == point->body_id)
            return next;
    return NULL;
}

void trails_draw(const Trails *trails, Canvas *canvas, const Projection *projection)
{
    FOR_EACH (const TrailPoint, point, &trails->points) {
        const TrailPoint *next = next_point(trails, point);
        Point ends[2];
        if (next == NULL || glms_vec3_eqv(point->position, next->position) ||
            !project_line(projection, point->position, next->position, ends))
            continue;
        const double now = trails->points.items[trails->points.count - 1].time;
        const float age = (float)((now - point->time) / TRAIL_SECONDS);
        const Colour colour = colour_mix(palette_body(point->colour), palette.ink, 0.15f);
        canvas_line(canvas, ends[0], ends[1], 2.6f - 1.6f * age,
                    colour_mix(colour, palette.border, age * age));
    }
}
