/* Small tools that many scenes want: bodies, names, turns, labels with numbers in them, and trails.
 *
 * It includes hooke/scene.h and hooke/play.h, so a scene needs no other header. */
#ifndef HOOKE_SCENE_TOOLS_H
#define HOOKE_SCENE_TOOLS_H

#include <hooke/play.h>
#include <stdarg.h>
#include <stdio.h>

/* Shorthand for hk_body_new, as in `HK_BODY(world, .shape = hk_sphere(1), .mass = 2)`. */
#define HK_BODY(world, ...) hk_body_new((world), &(HkBodyDef){__VA_ARGS__})

typedef struct HkText {
    char text[48];
} HkText;

/* Formats like printf. `hk_format("ball%d", 3).text` is valid until the end of its statement. */
__attribute__((format(printf, 1, 2))) static inline HkText hk_format(const char *format, ...)
{
    HkText result;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(result.text, sizeof result.text, format, arguments);
    va_end(arguments);
    return result;
}

/* Sheet 3. Uses quat_set_rotation to make a turn about an axis, which may have any length except 0. */
static inline HkQuat hk_turn(float axis_x, float axis_y, float axis_z, float degrees)
{
    HkQuat turn = {.w = 1};
    quat_set_rotation(&turn, glms_vec3_normalize((vec3s){{axis_x, axis_y, axis_z}}), glm_rad(degrees));
    return turn;
}

/* Draws a vector from a point, `scale` metres long for each of its units. */
static inline void hk_sketch_vector(HkSketch *sketch, vec3s from, vec3s vector, float scale)
{
    hk_sketch_arrow(sketch, from, glms_vec3_add(from, glms_vec3_scale(vector, scale)));
}

/* Writes a label `height` metres above a body's centre. */
static inline void hk_sketch_caption(HkSketch *sketch, HkBodyId body, float height, const char *text)
{
    hk_sketch_label(sketch, glms_vec3_add(hk_body_position(body), (vec3s){{0, height, 0}}), text);
}

#define HK_TRAIL_CORNERS 80

/* The recent path of a point, stored as the corners of a polyline. A trail that is all zeros is empty. */
typedef struct HkTrail {
    int count;                       /* how many corners have ever been added */
    vec3s corners[HK_TRAIL_CORNERS]; /* m, a ring buffer of the latest ones */
    vec3s heading;                   /* length 1, the direction in which it left the last corner */
    vec3s tip;                       /* m, where the trail ends */
} HkTrail;

/* Extends the trail to `point`. Call it in every step. */
static inline void hk_trail_extend(HkTrail *trail, vec3s point)
{
    if (trail->count == 0)
        trail->corners[trail->count++] = trail->tip = point;
    if (glms_vec3_distance(point, trail->tip) < 0.01f)
        return;
    const vec3s heading = glms_vec3_normalize(glms_vec3_sub(point, trail->tip));
    /* One corner for every 5 degrees of turning looks smooth without filling the buffer too quickly. */
    if (glms_vec3_dot(heading, trail->heading) < cosf(glm_rad(5))) {
        trail->corners[trail->count++ % HK_TRAIL_CORNERS] = trail->tip;
        trail->heading = heading;
    }
    trail->tip = point;
}

static inline void hk_sketch_trail(HkSketch *sketch, const HkTrail *trail)
{
    vec3s later = trail->tip;
    for (int i = trail->count - 1; i >= 0 && i >= trail->count - HK_TRAIL_CORNERS; i--) {
        const vec3s earlier = trail->corners[i % HK_TRAIL_CORNERS];
        hk_sketch_line(sketch, earlier, later);
        later = earlier;
    }
}

#endif
