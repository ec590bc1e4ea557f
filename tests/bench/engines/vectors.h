/* Vector arithmetic in double precision, for the quality figures. */
#ifndef BENCH_VECTORS_H
#define BENCH_VECTORS_H

#include "engine.h"

static inline Vector difference(Vector a, Vector b)
{
    return (Vector){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline double dot(Vector a, Vector b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline Vector plus_scaled(Vector a, Vector b, double scale)
{
    return (Vector){a.x + scale * b.x, a.y + scale * b.y, a.z + scale * b.z};
}

static inline Vector cross(Vector a, Vector b)
{
    return (Vector){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

/* One of a piece's own three axes, in the world. */
static inline Vector own_axis(const Pose *pose, int index)
{
    const Vector axis = {index == 0, index == 1, index == 2};
    const Quaternion q = pose->orientation;
    const Vector imaginary = {q.x, q.y, q.z};
    return plus_scaled(axis, cross(imaginary, plus_scaled(cross(imaginary, axis), axis, q.w)), 2);
}

#endif
