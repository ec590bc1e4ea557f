/* The data that the engine shares with the hooks of sheet 12, for cloth and soft bodies.
 *
 * The conventions are those of hooke/types.h. */
#ifndef HOOKE_PARTICLE_TYPES_H
#define HOOKE_PARTICLE_TYPES_H

#include <hooke/types.h>

/* A point mass in the middle of a time step. It is heading for position + displacement, which is called its
 * predicted position. The two are kept apart because a correction is often too small to change a float as
 * large as the position. */
typedef struct HkParticle {
    vec3s position;     /* m, at the start of the step */
    float inverse_mass; /* 1/kg; 0 means pinned: no constraint changes its motion */
    vec3s displacement; /* m, how far it is going to move in this step */
} HkParticle;

/* Keeps two particles at a distance, like a spring that may be infinitely stiff. */
typedef struct HkDistanceConstraint {
    float rest_length; /* m */
    float compliance;  /* m/N, the stretch for each newton of tension: 1 / stiffness. 0 is rigid */
} HkDistanceConstraint;

typedef struct HkTetrahedron {
    vec3s corners[4]; /* m */
} HkTetrahedron;

/* What a finite element remembers of the shape in which it has no stress. A tetrahedron's edge matrix has
 * three columns: the vectors from corner 0 to corners 1, 2 and 3. */
typedef struct HkRestShape {
    mat3s inverse_edges; /* 1/m, the inverse of the edge matrix at rest */
    float volume;        /* m^3, above 0 */
} HkRestShape;

/* An elastic material, described by its two Lame parameters. */
typedef struct HkElasticity {
    float mu;     /* Pa, the shear modulus: how hard it resists strain */
    float lambda; /* Pa, how hard it resists a change of volume, on top of that */
} HkElasticity;

typedef struct HkCornerForces {
    vec3s forces[4]; /* N, on each corner of a tetrahedron */
} HkCornerForces;

#endif
