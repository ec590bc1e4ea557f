/* Working out the quality figures. The same code judges every engine, in double precision. */
#include "vectors.h"
#include "workloads.h"

#include "base/memory.h"

#include <math.h>

double distance(Vector a, Vector b)
{
    const Vector apart = difference(a, b);
    return sqrt(dot(apart, apart));
}

/* m, how far a piece reaches from its centre in a direction of length 1. */
static double reach(const Layout *layout, const Pose poses[], int piece, Vector direction)
{
    const Vector half_size = layout->pieces[piece].half_size;
    if (!layout->boxes)
        return half_size.x;
    return half_size.x * fabs(dot(own_axis(&poses[piece], 0), direction)) +
           half_size.y * fabs(dot(own_axis(&poses[piece], 1), direction)) +
           half_size.z * fabs(dot(own_axis(&poses[piece], 2), direction));
}

static double overlap_along(const Layout *layout, const Pose poses[], int a, int b, Vector axis)
{
    const double length = sqrt(dot(axis, axis));
    if (length < 1e-6)
        return INFINITY;
    const Vector direction = plus_scaled((Vector){0}, axis, 1 / length);
    return reach(layout, poses, a, direction) + reach(layout, poses, b, direction) -
           fabs(dot(difference(poses[a].position, poses[b].position), direction));
}

/* m, negative for a gap. For boxes it is the least overlap on the fifteen separating axes. */
static double overlap(const Layout *layout, const Pose poses[], int a, int b)
{
    double least = overlap_along(layout, poses, a, b, difference(poses[a].position, poses[b].position));
    for (int i = 0; layout->boxes && least > 0 && i < 3; i++) {
        least = fmin(least, overlap_along(layout, poses, a, b, own_axis(&poses[a], i)));
        least = fmin(least, overlap_along(layout, poses, a, b, own_axis(&poses[b], i)));
        for (int j = 0; j < 3; j++)
            least = fmin(least, overlap_along(layout, poses, a, b,
                                              cross(own_axis(&poses[a], i), own_axis(&poses[b], j))));
    }
    return least;
}

double penetration(const Layout *layout, const Pose poses[])
{
    double deepest = 0;
    for (int i = 0; i < layout->piece_count; i++) {
        for (const Wall *wall = layout->walls; wall < layout->walls + layout->wall_count; wall++)
            deepest = fmax(deepest, reach(layout, poses, i, wall->normal) + wall->offset -
                                        dot(wall->normal, poses[i].position));
        for (int j = 0; j < i; j++)
            deepest = fmax(deepest, overlap(layout, poses, i, j));
    }
    return 1000 * deepest;
}

double drift(const Layout *layout, const Pose poses[])
{
    const int top = layout->piece_count - 1;
    const Vector moved = difference(poses[top].position, layout->pieces[top].pose.position);
    return 1000 * hypot(moved.x, moved.z);
}

double stretch(const Layout *layout, const Pose poses[])
{
    double most = 0;
    for (const Link *link = layout->links; link < layout->links + layout->link_count; link++)
        most = fmax(most, distance(poses[link->a].position, poses[link->b].position) / link->length - 1);
    return 100 * most;
}

Vector place_in(const Pose *pose, Vector point)
{
    Vector place = plus_scaled(pose->position, own_axis(pose, 0), point.x);
    return plus_scaled(plus_scaled(place, own_axis(pose, 1), point.y), own_axis(pose, 2), point.z);
}

/* Where the part of a piece is now that started at `point`. */
static Vector follow(const Layout *layout, const Pose poses[], int piece, Vector point)
{
    const Pose *start = &layout->pieces[piece].pose;
    const Vector offset = difference(point, start->position);
    return place_in(&poses[piece], (Vector){dot(offset, own_axis(start, 0)), dot(offset, own_axis(start, 1)),
                                            dot(offset, own_axis(start, 2))});
}

double opening(const Layout *layout, const Pose poses[])
{
    double widest = 0;
    for (int i = 0; i < layout->joint_count; i++) {
        const Joint *joint = &layout->joints[i];
        widest = fmax(widest, distance(follow(layout, poses, joint->a, joint->point),
                                       follow(layout, poses, joint->b, joint->point)));
    }
    return 1000 * widest;
}

Vector spring_force(const Layout *layout, const Link *link, Vector apart, Vector parting)
{
    const double length = sqrt(dot(apart, apart));
    const double tension =
        layout->stiffness * (length - link->length) + layout->damping * dot(parting, apart) / length;
    return plus_scaled((Vector){0}, apart, tension / length);
}

static Vector *exact_positions;

static void exact_step(const Layout *layout, Vector velocities[], Vector forces[], double dt)
{
    for (int i = 0; i < layout->piece_count; i++)
        forces[i] = (Vector){0, -layout->gravity, 0};
    for (const Link *link = layout->links; link < layout->links + layout->link_count; link++) {
        const Vector force =
            spring_force(layout, link, difference(exact_positions[link->b], exact_positions[link->a]),
                         difference(velocities[link->b], velocities[link->a]));
        forces[link->a] = plus_scaled(forces[link->a], force, 1);
        forces[link->b] = plus_scaled(forces[link->b], force, -1);
    }
    for (int i = 0; i < layout->piece_count; i++)
        if (layout->pieces[i].mass > 0) {
            velocities[i] = plus_scaled(velocities[i], forces[i], dt);
            exact_positions[i] = plus_scaled(exact_positions[i], velocities[i], dt);
        }
}

void integrate_exactly(const Layout *layout)
{
    const int steps_per_second = 400 * FRAMES_PER_SECOND;
    Vector *velocities = NEW_ARRAY(Vector, layout->piece_count);
    Vector *forces = NEW_ARRAY(Vector, layout->piece_count);
    exact_positions = NEW_ARRAY(Vector, layout->piece_count);
    for (int i = 0; i < layout->piece_count; i++)
        exact_positions[i] = layout->pieces[i].pose.position;
    for (int step = 0; step < CLOTH_JUDGED_AT * steps_per_second; step++)
        exact_step(layout, velocities, forces, 1.0 / steps_per_second);
    free(velocities);
    free(forces);
}

double error_from_exact(const Layout *layout, const Pose poses[])
{
    double sum = 0;
    for (int i = 0; i < layout->piece_count; i++)
        sum += pow(distance(poses[i].position, exact_positions[i]), 2);
    return 1000 * sqrt(sum / layout->piece_count);
}
