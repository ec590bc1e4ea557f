/* What kind of quantity a field holds is told from its name. A field whose name is not listed stays as it is.
 * If that is wrong, the solution breaks the symmetry, and so it is not used.
 *
 * The changes are chosen to round as little as possible: units change by a factor of 4, and the turn takes x
 * to y, y to z and z to x. */
#include "checker/transformations.h"

#include <cglm/quat.h>

typedef enum Geometry {
    INVARIANT, /* a number, or a vector in a body's own axes */
    POINT,
    VECTOR,
    DIRECTED_VECTOR, /* it is reversed when a and b are swapped */
    AXES,            /* a matrix whose columns are vectors */
    TENSOR,
    ORIENTATION,
    FRACTION_PER_SECOND,
} Geometry;

typedef struct QuantityKind {
    const char *names; /* each has a space on both sides */
    Geometry geometry;
    int powers[3]; /* of kg, m and s in its unit */
} QuantityKind;

static const QuantityKind KINDS[] = {
    {" position centre point target vertex vertices corner min max ", POINT, {0, 1, 0}},
    {" radius half_size half_length depth margin length rest_length on slop face_preference ",
     INVARIANT,
     {0, 1, 0}},
    {" offset ", VECTOR, {0, 1, 0}},
    {" beam.start beam.end ", POINT, {0, 1, 0}},
    {" a b c d ", VECTOR, {0, 1, 0}}, /* the corners of a simplex */
    {" hull.corners gap ", INVARIANT, {0, 1, 0}},
    {" blade.spin ", INVARIANT, {0, 0, -1}},
    {" time time_left duration ", INVARIANT, {0, 0, 1}},
    {" normal direction about ", DIRECTED_VECTOR, {0, 0, 0}},
    {" a.direction b.direction axis ", VECTOR, {0, 0, 0}},
    {" velocity ", VECTOR, {0, 1, -1}},
    {" relative_velocity ", DIRECTED_VECTOR, {0, 1, -1}},
    {" target_speed settled_speed ", INVARIANT, {0, 1, -1}},
    {" acceleration gravity ", VECTOR, {0, 1, -2}},
    {" angular_velocity ", VECTOR, {0, 0, -1}},
    {" force max_force tension ", VECTOR, {1, 1, -2}},
    {" torque ", VECTOR, {1, 2, -2}},
    {" impulse normal_impulse ", VECTOR, {1, 1, -1}},
    {" angular_momentum ", VECTOR, {1, 2, -1}},
    {" mass ", TENSOR, {1, 0, 0}}, /* that of a joint is a matrix */
    {" inverse_mass ", TENSOR, {-1, 0, 0}},
    {" joint.gap ", DIRECTED_VECTOR, {0, 1, 0}},
    {" joint.impulse ", DIRECTED_VECTOR, {1, 1, -1}},
    {" target_velocity ", DIRECTED_VECTOR, {0, 1, -1}},
    {" axes.free axes.locked ", VECTOR, {0, 0, 0}},
    {" row.position lower upper ", INVARIANT, {0, 1, 0}},
    {" row.speed ", INVARIANT, {0, 1, -1}},
    {" softness.damping result.damping ", INVARIANT, {1, 0, -1}},
    {" frequency ", INVARIANT, {0, 0, -1}},
    {" inertia ", INVARIANT, {1, 2, 0}},
    {" inverse_inertia ", TENSOR, {-1, -2, 0}},
    {" arm ", DIRECTED_VECTOR, {0, 1, 0}},
    {" spin ", DIRECTED_VECTOR, {-1, -1, 0}},
    {" rotation ", AXES, {0, 0, 0}},
    {" orientation ", ORIENTATION, {0, 0, 0}},
    {" stiffness ", INVARIANT, {1, 0, -2}},
    {" spring.damping ", INVARIANT, {1, 0, -1}},
    {" damping ", FRACTION_PER_SECOND, {0, 0, 0}},
    {" strength ", INVARIANT, {0, 3, -2}},
    {" dt earlier_dt ", INVARIANT, {0, 0, 1}},
    /* Soft bodies. A tetrahedron's shape at rest has axes of its own, which do not turn with the world. */
    {" pendulum.pivot ", POINT, {0, 1, 0}},
    {" pendulum.drag ", INVARIANT, {1, 0, -1}},
    {" displacement ", VECTOR, {0, 1, 0}},
    {" constraint.compliance ", INVARIANT, {-1, 0, 2}},
    {" inverse_edges ", INVARIANT, {0, -1, 0}},
    {" rest.volume ", INVARIANT, {0, 3, 0}},
    {" deformation ", AXES, {0, 0, 0}},
    {" stress ", AXES, {1, -1, -2}},
    {" elasticity.mu elasticity.lambda energy_density ", INVARIANT, {1, -1, -2}},
};
static const QuantityKind UNKNOWN = {"", INVARIANT, {0, 0, 0}};

static const double UNIT_FACTOR = 4;
static const double SHIFT[3] = {0.5, -1, 1.5}; /* m */

static bool has_suffix_a_or_b(const char *path)
{
    return string_ends_with(path, "_a") || string_ends_with(path, "_b");
}

static const QuantityKind *kind_listed_as(const char *name, size_t length)
{
    for (size_t i = 0; i < COUNT_OF(KINDS); i++)
        for (const char *space = KINDS[i].names; space != NULL; space = strchr(space + 1, ' '))
            if (strncmp(space + 1, name, length) == 0 && space[length + 1] == ' ')
                return &KINDS[i];
    return NULL;
}

/* "point_a" and "points[2]" are both of the kind of "point". */
static const QuantityKind *kind_named(const char *name)
{
    if (!string_ends_with(name, "]"))
        return kind_listed_as(name, strlen(name) - (has_suffix_a_or_b(name) ? 2 : 0));
    const size_t length = (size_t)(strrchr(name, '[') - name);
    const QuantityKind *kind = kind_listed_as(name, length);
    return kind == NULL && name[length - 1] == 's' ? kind_listed_as(name, length - 1) : kind;
}

/* The whole path is looked up first, and then what follows each of its dots. */
static const QuantityKind *kind_of(const HookKey *key, const Field *field)
{
    const bool is_described = string_is(field->path, "result") && key->checks.result_is_like != NULL;
    const QuantityKind *kind = kind_named(is_described ? key->checks.result_is_like : field->path);
    for (const char *dot = strchr(field->path, '.'); kind == NULL && dot != NULL; dot = strchr(dot + 1, '.'))
        kind = kind_named(dot + 1);
    return kind != NULL ? kind : &UNKNOWN;
}

static void change_unit(const Field *field, const QuantityKind *kind, Symmetry unit, AnyCall *call,
                        double factor)
{
    for (size_t i = 0; i < field_width(field) && !field_is_discrete(field); i++) {
        const double number = field_get(field, call, i);
        if (kind->geometry == FRACTION_PER_SECOND && unit == SYMMETRY_TIME)
            field_set(field, call, i, pow(number, 1 / factor));
        else if (kind->powers[unit] != 0)
            field_set(field, call, i, number * pow(factor, kind->powers[unit]));
    }
}

static void turn_orientation(const Field *field, AnyCall *call, bool backward)
{
    versor turn = {0.5f, 0.5f, 0.5f, backward ? -0.5f : 0.5f};
    versor old, turned;
    for (size_t i = 0; i < 4; i++)
        old[i] = (float)field_get(field, call, i);
    glm_quat_mul(turn, old, turned);
    /* Without this sign, turning there and back would give -q. */
    for (size_t i = 0; i < 4; i++)
        field_set(field, call, i, (double)(backward ? -turned[i] : turned[i]));
}

static void turn(const Field *field, Geometry geometry, const AnyCall *old, AnyCall *call, bool backward)
{
    const size_t step = backward ? 2 : 1;
    if (geometry == ORIENTATION && field->type == FIELD_QUAT)
        turn_orientation(field, call, backward);
    for (size_t i = 0; i < field_width(field) && field_width(field) % 3 == 0 && geometry != INVARIANT; i++) {
        const size_t column = geometry == TENSOR && field->type == FIELD_MAT3 ? (i / 3 + step) % 3 : i / 3;
        field_set(field, call, 3 * column + (i + step) % 3, field_get(field, old, i));
    }
}

static void shift(const Field *field, AnyCall *call, bool backward)
{
    for (size_t i = 0; i < 3; i++)
        field_set(field, call, i, field_get(field, call, i) + (backward ? -SHIFT[i] : SHIFT[i]));
}

/* `source` is the same field of the other body, or else the field itself. */
static void swap_bodies(const Field *field, const Field *source, Geometry geometry, const AnyCall *old,
                        AnyCall *call)
{
    for (size_t i = 0; i < field_width(field) && !field_is_discrete(field); i++)
        field_set(field, call, i, field_get(source, old, i) * (geometry == DIRECTED_VECTOR ? -1 : 1));
}

static bool has_a_and_b(const Signature *hook)
{
    FOR_EACH_FIELD (field, hook)
        if (string_starts_with(field->path, "a."))
            return true;
    return false;
}

void transform_calls(const HookKey *key, Symmetry symmetry, AnyCall *calls, size_t count, bool backward)
{
    if (symmetry == SYMMETRY_SWAP && !has_a_and_b(key->hook))
        return;
    Answers old = {0};
    LIST_ASSIGN(&old, calls, count);
    FOR_EACH_FIELD (field, key->hook) {
        const QuantityKind *kind = kind_of(key, field);
        const Field *counterpart = symmetry == SYMMETRY_SWAP ? field_counterpart(key->hook, field) : NULL;
        const Field *source = counterpart != NULL && counterpart->type == field->type ? counterpart : field;
        for (size_t i = 0; i < count; i++)
            if (symmetry <= SYMMETRY_TIME)
                change_unit(field, kind, symmetry, &calls[i], backward ? 1 / UNIT_FACTOR : UNIT_FACTOR);
            else if (symmetry == SYMMETRY_FRAME)
                turn(field, kind->geometry, &old.items[i], &calls[i], backward);
            else if (symmetry == SYMMETRY_SWAP)
                swap_bodies(field, source, kind->geometry, &old.items[i], &calls[i]);
            else if (kind->geometry == POINT && field->type == FIELD_VEC3)
                shift(field, &calls[i], backward);
    }
    LIST_FREE(&old);
}
