/* The interface through which the benchmark drives every engine. Both C and C++ files include it.
 *
 * Each run is a process of its own, so an engine keeps its world in static variables and never frees it. */
#ifndef BENCH_ENGINE_H
#define BENCH_ENGINE_H

#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

#define FRAMES_PER_SECOND 60
#define FRICTION 0.5 /* between any two bodies; nothing bounces */

typedef struct Vector {
    double x, y, z;
} Vector;

typedef struct Quaternion {
    double x, y, z, w;
} Quaternion;

typedef struct Pose {
    Vector position;
    Quaternion orientation;
} Pose;

enum {
    HULL_KINDS = 100,
    HULL_CORNERS = 16
};

/* A convex hull, which several pieces share. Its centre of mass is at the origin. */
typedef struct Hull {
    Vector corners[HULL_CORNERS];
    int index; /* from 0 to HULL_KINDS - 1 */
} Hull;

/* A body, as it starts. */
typedef struct Piece {
    Pose pose;
    Vector velocity;
    Vector spin;
    Vector half_size; /* m; for a sphere, all three are its radius */
    double mass;      /* kg; 0 makes it fixed */
    bool is_ball;     /* it is a sphere even among boxes */
    const Hull *hull; /* its shape, or NULL for a sphere or a box */
} Piece;

/* A fixed plane. */
typedef struct Wall {
    Vector normal;
    double offset; /* m, from the origin along the normal */
} Wall;

/* Joins the centres of two pieces. */
typedef struct Link {
    int a, b;
    double length; /* m */
} Link;

/* A ball joint with a cone, or a hinge with stops, as it starts in the world. */
typedef struct Joint {
    int a, b;
    Vector point;
    Vector axis;      /* length 1: of the hinge, or along the limb */
    double max_swing; /* rad; 0 for a hinge */
    double max_turn;  /* rad: a ball joint twists this far either way, and a hinge turns from 0 to this */
} Joint;

/* The world that a workload starts with. */
typedef struct Layout {
    bool boxes;     /* the pieces are boxes, not spheres */
    double gravity; /* m/s^2, along -y */
    bool collisions;
    bool sleeping;
    double stiffness; /* N/m, of every link; 0 makes them rigid */
    double damping;   /* N s/m */
    int piece_count, wall_count, link_count;
    Piece *pieces;
    Wall walls[5];
    Link *links;
    int joint_count;
    Joint *joints;
} Layout;

typedef struct Engine {
    const char *name;
    void (*start)(const Layout *layout);
    void (*advance)(void); /* by one frame */
    Pose (*pose)(int piece);
} Engine;

/* True for a sphere or a cube. It has no gyroscopic torque, so ODE and Bullet need not spend time on that. */
static inline bool has_equal_sides(const Piece *piece)
{
    return piece->half_size.x == piece->half_size.y && piece->half_size.y == piece->half_size.z;
}

extern const Engine hooke_engine, ode_engine, bullet_engine;

/* The force that the spring from a to b exerts on a. `apart` and `parting` are b's position and velocity
 * relative to a's. This is used for ODE and Bullet, whose users apply such springs themselves, and for the
 * accurate cloth that all three engines are compared with. */
Vector spring_force(const Layout *layout, const Link *link, Vector apart, Vector parting);

#ifdef __cplusplus
}
#endif

#endif
