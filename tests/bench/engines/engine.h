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
#define GRAVITY 9.81 /* m/s^2, along -y */
#define FRICTION 0.5 /* between any two bodies; nothing bounces */

typedef struct Vector {
    double x, y, z;
} Vector;

/* A body. It starts at rest, with no rotation. */
typedef struct Piece {
    Vector position;
    bool fixed; /* otherwise its mass is 1 kg */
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

/* The world that a workload starts with. */
typedef struct Layout {
    bool boxes;    /* the pieces are cubes, not spheres */
    double radius; /* m, or half of a cube's side */
    bool collisions;
    bool sleeping;
    double stiffness; /* N/m, of every link; 0 makes them rigid */
    double damping;   /* N s/m */
    int piece_count, wall_count, link_count;
    Piece *pieces;
    Wall walls[5];
    Link *links;
} Layout;

typedef struct Engine {
    const char *name;
    void (*start)(const Layout *layout);
    void (*advance)(void); /* by one frame */
    Vector (*position)(int piece);
} Engine;

extern const Engine hooke_engine, ode_engine, bullet_engine;

/* The force that the spring from a to b exerts on a. `apart` and `parting` are b's position and velocity
 * relative to a's. This is used for ODE and Bullet, whose users apply such springs themselves, and for the
 * accurate cloth that all three engines are compared with. */
Vector spring_force(const Layout *layout, const Link *link, Vector apart, Vector parting);

#ifdef __cplusplus
}
#endif

#endif
