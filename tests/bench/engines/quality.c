/* Working out the quality figures. The same code judges every engine, in double precision. */
#include "workloads.h"

#include "base/memory.h"

#include <math.h>

static Vector difference(Vector a, Vector b)
{
    return (Vector){a.x - b.x, a.y - b.y, a.z - b.z};
}

static double dot(Vector a, Vector b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static Vector plus_scaled(Vector a, Vector b, double scale)
{
    return (Vector){a.x + scale * b.x, a.y + scale * b.y, a.z + scale * b.z};
}

double distance(Vector a, Vector b)
{
    const Vector apart = difference(a, b);
    return sqrt(dot(apart, apart));
}

double penetration(const Layout *layout, const Vector positions[])
{
    double deepest = 0, closest_squared = INFINITY;
    for (int i = 0; i < layout->piece_count; i++) {
        for (const Wall *wall = layout->walls; wall < layout->walls + layout->wall_count; wall++)
            deepest = fmax(deepest, layout->radius + wall->offset - dot(wall->normal, positions[i]));
        for (int j = 0; j < i; j++) {
            const Vector apart = difference(positions[i], positions[j]);
            if (dot(apart, apart) < closest_squared)
                closest_squared = dot(apart, apart);
        }
    }
    return 1000 * fmax(deepest, 2 * layout->radius - sqrt(closest_squared));
}

double drift(const Layout *layout, const Vector positions[])
{
    const int top = layout->piece_count - 1;
    const Vector moved = difference(positions[top], layout->pieces[top].position);
    return 1000 * hypot(moved.x, moved.z);
}

double stretch(const Layout *layout, const Vector positions[])
{
    double most = 0;
    for (const Link *link = layout->links; link < layout->links + layout->link_count; link++)
        most = fmax(most, distance(positions[link->a], positions[link->b]) / link->length - 1);
    return 100 * most;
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
        forces[i] = (Vector){0, -GRAVITY, 0};
    for (const Link *link = layout->links; link < layout->links + layout->link_count; link++) {
        const Vector force =
            spring_force(layout, link, difference(exact_positions[link->b], exact_positions[link->a]),
                         difference(velocities[link->b], velocities[link->a]));
        forces[link->a] = plus_scaled(forces[link->a], force, 1);
        forces[link->b] = plus_scaled(forces[link->b], force, -1);
    }
    for (int i = 0; i < layout->piece_count; i++)
        if (!layout->pieces[i].fixed) {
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
        exact_positions[i] = layout->pieces[i].position;
    for (int step = 0; step < CLOTH_JUDGED_AT * steps_per_second; step++)
        exact_step(layout, velocities, forces, 1.0 / steps_per_second);
    free(velocities);
    free(forces);
}

double error_from_exact(const Layout *layout, const Vector positions[])
{
    double sum = 0;
    for (int i = 0; i < layout->piece_count; i++)
        sum += pow(distance(positions[i], exact_positions[i]), 2);
    return 1000 * sqrt(sum / layout->piece_count);
}
