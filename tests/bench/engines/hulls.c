/* Random convex hulls, and how deeply they overlap. It is all done by brute force, with no engine's help. */
#include "vectors.h"
#include "workloads.h"

#include "base/random.h"

#include <math.h>

enum {
    FACES = 2 * HULL_CORNERS - 4 /* all are triangles, since no four corners lie in one plane */
};

static const float MIN_SEMI_AXIS = 0.4f, MAX_SEMI_AXIS = 0.7f; /* m */

static Hull hulls[HULL_KINDS];
static int faces[HULL_KINDS][FACES][3]; /* anticlockwise from outside */
static double volumes[HULL_KINDS];

static Vector face_normal(const Vector corners[], const int face[3])
{
    return cross(difference(corners[face[1]], corners[face[0]]),
                 difference(corners[face[2]], corners[face[0]]));
}

/* Three corners make a face if all the others lie behind them. */
static void find_faces(const Hull *hull)
{
    int count = 0;
    for (int i = 0; i < HULL_CORNERS * HULL_CORNERS * HULL_CORNERS; i++) {
        const int face[3] = {i % HULL_CORNERS, i / HULL_CORNERS % HULL_CORNERS,
                             i / HULL_CORNERS / HULL_CORNERS};
        bool is_face = face[0] < face[1] && face[0] < face[2] && face[1] != face[2];
        const Vector normal = face_normal(hull->corners, face);
        for (int j = 0; is_face && j < HULL_CORNERS; j++)
            is_face = dot(normal, difference(hull->corners[j], hull->corners[face[0]])) < 1e-12;
        for (int j = 0; is_face && j < 3; j++)
            faces[hull->index][count][j] = face[j];
        count += is_face;
    }
}

/* Returns the volume. */
static double move_centre_to_origin(Hull *hull)
{
    double volume = 0;
    Vector moment = {0};
    for (int i = 0; i < FACES; i++) {
        const int *face = faces[hull->index][i];
        const double tetrahedron = dot(hull->corners[face[0]], face_normal(hull->corners, face)) / 6;
        volume += tetrahedron;
        for (int j = 0; j < 3; j++)
            moment = plus_scaled(moment, hull->corners[face[j]], tetrahedron / 4);
    }
    for (int i = 0; i < HULL_CORNERS; i++)
        hull->corners[i] = plus_scaled(hull->corners[i], moment, -1 / volume);
    return volume;
}

/* The corners lie on an ellipsoid, so none of them is inside the hull. */
static void make_hull(Random *random, int index)
{
    double semi_axes[3];
    for (int i = 0; i < 3; i++)
        semi_axes[i] = random_between(random, MIN_SEMI_AXIS, MAX_SEMI_AXIS);
    Hull *hull = &hulls[index];
    hull->index = index;
    for (int i = 0; i < HULL_CORNERS; i++) {
        const double height = random_between(random, -1, 1);
        const double angle = random_between(random, 0, 2 * (float)M_PI), across = sqrt(1 - height * height);
        hull->corners[i] = (Vector){semi_axes[0] * across * cos(angle), semi_axes[1] * height,
                                    semi_axes[2] * across * sin(angle)};
    }
    find_faces(hull);
    volumes[index] = move_centre_to_origin(hull);
}

void make_hulls(Layout *layout)
{
    Random random = {5};
    for (int i = 0; i < HULL_KINDS; i++)
        make_hull(&random, i);
    layout->boxes = false;
    for (Piece *piece = layout->pieces; piece < layout->pieces + layout->piece_count; piece++) {
        piece->hull = &hulls[random_below(&random, HULL_KINDS)];
        piece->mass = volumes[piece->hull->index];
    }
}

static Hull placed(const Piece *piece, const Pose *pose)
{
    Hull hull = *piece->hull;
    for (Vector *corner = hull.corners; corner < hull.corners + HULL_CORNERS; corner++)
        *corner = plus_scaled(plus_scaled(plus_scaled(pose->position, own_axis(pose, 0), corner->x),
                                          own_axis(pose, 1), corner->y),
                              own_axis(pose, 2), corner->z);
    return hull;
}

static double lowest_along(const Hull *hull, Vector direction)
{
    double lowest = INFINITY;
    for (int i = 0; i < HULL_CORNERS; i++)
        lowest = fmin(lowest, dot(hull->corners[i], direction));
    return lowest;
}

/* m, how far b must move along the axis to clear a. */
static double depth_along(const Hull *a, const Hull *b, Vector axis)
{
    const double length = sqrt(dot(axis, axis));
    const double depth = -lowest_along(a, difference((Vector){0}, axis)) - lowest_along(b, axis);
    return length < 1e-9 ? INFINITY : depth / length;
}

/* The faces list each edge in both directions. */
static Vector edge_of(const Hull *hull, int edge)
{
    const int *face = faces[hull->index][edge / 3];
    return difference(hull->corners[face[(edge + 1) % 3]], hull->corners[face[edge % 3]]);
}

/* m, the least overlap on any face's normal or across any two edges. It stops once that is below `enough`. */
static double overlap(const Hull *a, const Hull *b, double enough)
{
    double least = INFINITY;
    for (int i = 0; least > enough && i < FACES; i++) {
        least = fmin(least, depth_along(a, b, face_normal(a->corners, faces[a->index][i])));
        least = fmin(least, depth_along(b, a, face_normal(b->corners, faces[b->index][i])));
    }
    for (int i = 0; least > enough && i < 3 * FACES; i++)
        for (int j = 0; j < 3 * FACES; j++)
            least = fmin(least, depth_along(a, b, cross(edge_of(a, i), edge_of(b, j))));
    return least;
}

double hull_penetration(const Layout *layout, const Pose poses[])
{
    double deepest = 0;
    for (int i = 0; i < layout->piece_count; i++) {
        const Hull a = placed(&layout->pieces[i], &poses[i]);
        for (const Wall *wall = layout->walls; wall < layout->walls + layout->wall_count; wall++)
            deepest = fmax(deepest, wall->offset - lowest_along(&a, wall->normal));
        for (int j = 0; j < i; j++) {
            /* No corner is further from the centre than the ellipsoid is wide. */
            if (distance(poses[i].position, poses[j].position) > 4 * MAX_SEMI_AXIS)
                continue;
            const Hull b = placed(&layout->pieces[j], &poses[j]);
            deepest = fmax(deepest, overlap(&a, &b, deepest));
        }
    }
    return 1000 * deepest;
}
