/* Small tools that many scenes want: bodies, names, turns, labels with numbers in them, and trails.
 *
 * It brings hooke/scene.h along, so a scene needs no other header. */
#ifndef HOOKE_SCENE_TOOLS_H
#define HOOKE_SCENE_TOOLS_H

#include <hooke/scene.h>
#include <stdarg.h>
#include <stdio.h>

/* hk_body_new with the fields of its HkBodyDef: `HK_BODY(world, .shape = hk_sphere(1), .mass = 2)`. */
#define HK_BODY(world, ...) hk_body_new((world), &(HkBodyDef){__VA_ARGS__})

typedef struct HkText {
    char text[48];
} HkText;

/* As printf. `hk_format("ball%d", 3).text` lives until the end of its statement. */
__attribute__((format(printf, 1, 2))) static inline HkText hk_format(const char *format, ...)
{
    HkText result;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(result.text, sizeof result.text, format, arguments);
    va_end(arguments);
    return result;
}

/* Sheet 3. The turn about an axis of any length but 0, as quat_set_rotation makes it. */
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

/* The path of a point, as far back as its corners reach. All zeros is an empty trail. */
typedef struct HkTrail {
    int count;                       /* of all the corners so far */
    vec3s corners[HK_TRAIL_CORNERS]; /* m, the latest of them, in a ring */
    vec3s heading;                   /* length 1, as it left the last corner */
    vec3s tip;                       /* m */
} HkTrail;

/* Call it in each step. */
static inline void hk_trail_extend(HkTrail *trail, vec3s point)
{
    if (trail->count == 0)
        trail->corners[trail->count++] = trail->tip = point;
    if (glms_vec3_distance(point, trail->tip) < 0.01f)
        return;
    const vec3s heading = glms_vec3_normalize(glms_vec3_sub(point, trail->tip));
    /* A new corner for every 5 degrees of turning looks smooth, and stays small. */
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
