/* The cases and laws that task 11.4 (The heart of GJK) is checked with. */
#include "checker/cases/checks.h"

enum {
    MAX_CORNERS = 4
};

/* What the three hooks have in common. */
typedef struct Simplex {
    int count;
    vec3s corners[MAX_CORNERS];
} Simplex;

static float size_of(Simplex simplex)
{
    float size = 0;
    for (int i = 0; i < simplex.count; i++)
        size = fmaxf(size, glms_vec3_norm(simplex.corners[i]));
    return size;
}

/* Its corners are in any order, and it may be blunt or slim, but it is never nearly flat. The origin is
 * inside it, or beyond any of its faces, edges and corners. */
static Simplex dice_simplex(Dice *dice, int count)
{
    const float size = dice_size(dice, 1e-3f, 1e3f);
    const mat3s axes = dice_rotation(dice);
    const bool is_near_the_middle = dice_chance(dice, 0.3f);
    vec3s own[MAX_CORNERS] = {0};
    vec3s origin = xyz(0, 0, 0);
    /* Each corner leads one more dimension away from those before it. */
    for (int i = 1; i < count; i++) {
        for (int k = 0; k < i - 1; k++)
            own[i].raw[k] = dice_between(dice, -1.5f, 2.5f);
        own[i].raw[i - 1] = dice_sign(dice) * dice_size(dice, 1, 4);
        origin =
            moved(origin, own[i],
                  is_near_the_middle ? dice_between(dice, 0.05f, 0.3f) : dice_between(dice, -0.7f, 1.4f));
    }
    for (int k = count - 1; k < 3; k++)
        origin.raw[k] = dice_sign(dice) * dice_size(dice, 0.1f, 3);

    Simplex simplex = {.count = count};
    const int first = dice_below(dice, count);
    for (int i = 0; i < count; i++)
        simplex.corners[(first + i) % count] =
            glms_vec3_scale(glms_mat3_mulv(axes, glms_vec3_sub(own[i], origin)), size);
    return simplex;
}

/* ---- Laws ---- */

/* These two take a `precision` of 1 for the usual tolerance of a law, and less for a stricter test. */
static bool weights_are_shares(Simplex simplex, const HkNearest *nearest, float precision)
{
    float sum = 0;
    for (int i = 0; i < MAX_CORNERS; i++) {
        const float weight = nearest->weights[i];
        if (!is_near(weight, i < simplex.count ? fabsf(weight) : 0, precision))
            return false;
        sum += weight;
    }
    return is_near(sum, 1, precision);
}

static bool weights_mix_the_point(Simplex simplex, const HkNearest *nearest, float precision)
{
    vec3s mixture = xyz(0, 0, 0);
    for (int i = 0; i < simplex.count; i++)
        mixture = moved(mixture, simplex.corners[i], nearest->weights[i]);
    return vector_is_near(mixture, nearest->point, precision * size_of(simplex));
}

static bool no_step_leads_nearer(Simplex simplex, const HkNearest *nearest)
{
    const float size = size_of(simplex);
    for (int i = 0; i < simplex.count; i++) {
        const float slope = glms_vec3_dot(glms_vec3_sub(simplex.corners[i], nearest->point), nearest->point);
        if (!is_near(fminf(slope, 0), 0, size * size))
            return false;
    }
    return true;
}

/* A small step sideways from the nearest point hardly changes the distance. So rounding may decide which of
 * two sides seems nearer, and any point of the simplex will do if it is as near as a float can tell. */
static void forgive_rounding(Simplex simplex, const HkNearest *expected, HkNearest *got)
{
    const float size = size_of(simplex);
    if (weights_are_shares(simplex, got, 0.01f) && weights_mix_the_point(simplex, got, 0.01f) &&
        is_near(glms_vec3_norm(got->point), glms_vec3_norm(expected->point), size / 1000))
        *got = *expected;

    /* Where the solution has an exact 0, another formula may leave a rounding error. The engine, too, takes
     * such a small weight for 0. */
    for (int i = 0; i < MAX_CORNERS; i++)
        if (expected->weights[i] == 0 && fabsf(got->weights[i]) <= 2 * FLT_EPSILON)
            got->weights[i] = 0;
    if (glms_vec3_norm(expected->point) == 0 && vector_is_near(got->point, expected->point, size / 10))
        got->point = expected->point;
}

/* Defines a hook's `align` and its laws, given its call struct and its corners. */
#define SIMPLEX_FUNCTIONS(name, Call, ...)                                         \
    static void name##_align(const Call *given, const Call *expected, Call *got)   \
    {                                                                              \
        forgive_rounding((Simplex){__VA_ARGS__}, &expected->result, &got->result); \
    }                                                                              \
    static bool name##_shares(const Call *given, const Call *got)                  \
    {                                                                              \
        return weights_are_shares((Simplex){__VA_ARGS__}, &got->result, 1);        \
    }                                                                              \
    static bool name##_mixes(const Call *given, const Call *got)                   \
    {                                                                              \
        return weights_mix_the_point((Simplex){__VA_ARGS__}, &got->result, 1);     \
    }                                                                              \
    static bool name##_is_nearest(const Call *given, const Call *got)              \
    {                                                                              \
        return no_step_leads_nearer((Simplex){__VA_ARGS__}, &got->result);         \
    }

#define SHARES "The corners' weights should lie between 0 and 1 and add up to 1, and any others should be 0."
#define MIXES "The point should be the sum of the corners, each multiplied by its own weight."
#define IS_NEAREST \
    "The point should be the nearest to the origin, so no step from it toward a corner should lead nearer."

/* ---- A segment ---- */

typedef GjkNearestOnSegmentCall SegmentCall;

static void segment_examples(Cases *cases)
{
    EXAMPLE(cases, "A segment that passes the origin should be nearest where it is at right angles to it.",
            (SegmentCall){.a = xyz(-1, 2, 0), .b = xyz(3, 2, 0)});
    EXAMPLE(cases, "A segment that leads away from the origin should be nearest at a.",
            (SegmentCall){.a = xyz(1, 2, 0), .b = xyz(5, 2, 0)});
    EXAMPLE(cases, "A segment that stops short should be nearest at b.",
            (SegmentCall){.a = xyz(-5, 2, 0), .b = xyz(-1, 2, 0)});
    SPECIAL_EXAMPLE(cases, "A segment through the origin should give the origin, with its weights.",
                    (SegmentCall){.a = xyz(-1, 0, 0), .b = xyz(3, 0, 0)});
}

static void draw_segment(Dice *dice, SegmentCall *call)
{
    const Simplex simplex = dice_simplex(dice, 2);
    *call = (SegmentCall){.a = simplex.corners[0], .b = simplex.corners[1]};
}

SIMPLEX_FUNCTIONS(segment, SegmentCall, 2, {given->a, given->b})

HOOK_CHECKS(gjk_nearest_on_segment, .rule = "No point of the segment should be nearer to the origin.",
            .examples = segment_examples, .draw = draw_segment, .align = segment_align,
            .laws = {{segment_shares, SHARES}, {segment_mixes, MIXES}, {segment_is_nearest, IS_NEAREST}});

/* ---- A triangle ---- */

typedef GjkNearestOnTriangleCall TriangleCall;

/* A triangle in the plane z = 2. It has a right angle at a, and sides of 4 along x and y. */
static TriangleCall with_a_at(float x, float y)
{
    return (TriangleCall){.a = xyz(x, y, 2), .b = xyz(x + 4, y, 2), .c = xyz(x, y + 4, 2)};
}

static void triangle_examples(Cases *cases)
{
    EXAMPLE(cases, "A triangle that faces the origin should be nearest inside, with three weights above 0.",
            with_a_at(-0.4f, -1));
    EXAMPLE(cases, "Beyond the edge from a to b, c should play no part.", with_a_at(-1, 1));
    EXAMPLE(cases, "Beyond the edge from b to c, a should play no part.", with_a_at(-4, -2));
    EXAMPLE(cases, "Beyond the edge from c to a, b should play no part.", with_a_at(1, -1));
    EXAMPLE(cases, "Beyond a corner, that corner should have all the weight.", with_a_at(-6, 1));
    EXAMPLE(cases, "Close to an edge but inside it, all three corners should still play a part.",
            with_a_at(-1, -0.02f));
    /* The origin is beyond both edges of the blunt corner, and only one of them has the nearest point. */
    const vec3s blunt[] = {xyz(-1, 2, 0), xyz(3, 2, 0), xyz(-5, 6, 0)};
    for (int i = 0; i < 3; i++)
        EXAMPLE(cases, "If the origin is beyond two edges, the nearer of the two should win.",
                (TriangleCall){.a = blunt[i], .b = blunt[(i + 1) % 3], .c = blunt[(i + 2) % 3]});

    SPECIAL_EXAMPLE(cases, "A triangle through the origin should give the origin, with its weights.",
                    (TriangleCall){.a = xyz(-1, -1, 0), .b = xyz(3, -1, 0), .c = xyz(-1, 3, 0)});
    SPECIAL_EXAMPLE(cases, "The nearest point may lie exactly on an edge.", with_a_at(-1, 0));
}

static void draw_triangle(Dice *dice, TriangleCall *call)
{
    const Simplex simplex = dice_simplex(dice, 3);
    *call = (TriangleCall){.a = simplex.corners[0], .b = simplex.corners[1], .c = simplex.corners[2]};
}

SIMPLEX_FUNCTIONS(triangle, TriangleCall, 3, {given->a, given->b, given->c})

HOOK_CHECKS(gjk_nearest_on_triangle, .rule = "No point of the triangle should be nearer to the origin.",
            .examples = triangle_examples, .draw = draw_triangle, .align = triangle_align,
            .laws = {{triangle_shares, SHARES}, {triangle_mixes, MIXES}, {triangle_is_nearest, IS_NEAREST}});

/* ---- A tetrahedron ---- */

typedef GjkNearestInTetrahedronCall TetrahedronCall;

/* The corner of a cube: edges of 10 lead from a along x, y and z. */
static TetrahedronCall corner_at(float x, float y, float z)
{
    return (TetrahedronCall){
        .a = xyz(x, y, z), .b = xyz(x + 10, y, z), .c = xyz(x, y + 10, z), .d = xyz(x, y, z + 10)};
}

static void tetrahedron_examples(Cases *cases)
{
    EXAMPLE(cases, "If the origin is inside, it should be the nearest point, with four weights above 0.",
            corner_at(-1, -2, -3));
    EXAMPLE(cases, "Beyond the face opposite d, d should play no part.", corner_at(-1, -2, 3));
    EXAMPLE(cases, "Beyond the face opposite c, c should play no part.", corner_at(-1, 2, -3));
    EXAMPLE(cases, "Beyond the face opposite b, b should play no part.", corner_at(1, -2, -3));
    EXAMPLE(cases, "Beyond the face opposite a, a should play no part.", corner_at(-3, -4, -6));
    EXAMPLE(cases, "Beyond an edge, only its two ends should play a part.", corner_at(-1, 2, 3));
    EXAMPLE(cases, "Beyond a corner, that corner should have all the weight.", corner_at(1, 2, 3));
    EXAMPLE(cases, "Close to a face but inside it, all four corners should still play a part.",
            corner_at(-1, -2, -0.05f));
    const vec3s blunt[] = {xyz(-1, 2, -2), xyz(3, 2, 0), xyz(-5, 6, 0), xyz(-1, 2, 2)};
    for (int i = 0; i < 4; i++)
        EXAMPLE(
            cases, "If the origin is beyond two faces, the nearer of the two should win.",
            (TetrahedronCall){
                .a = blunt[i], .b = blunt[(i + 1) % 4], .c = blunt[(i + 2) % 4], .d = blunt[(i + 3) % 4]});
    SPECIAL_EXAMPLE(cases, "The origin may lie exactly on a face.", corner_at(-1, -2, 0));
}

static void draw_tetrahedron(Dice *dice, TetrahedronCall *call)
{
    const Simplex simplex = dice_simplex(dice, 4);
    const vec3s *corners = simplex.corners;
    *call = (TetrahedronCall){.a = corners[0], .b = corners[1], .c = corners[2], .d = corners[3]};
}

SIMPLEX_FUNCTIONS(tetrahedron, TetrahedronCall, 4, {given->a, given->b, given->c, given->d})

HOOK_CHECKS(
    gjk_nearest_in_tetrahedron, .rule = "No point of the solid tetrahedron should be nearer to the origin.",
    .examples = tetrahedron_examples, .draw = draw_tetrahedron, .align = tetrahedron_align,
    .laws = {{tetrahedron_shares, SHARES}, {tetrahedron_mixes, MIXES}, {tetrahedron_is_nearest, IS_NEAREST}});
