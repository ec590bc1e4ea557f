/* The hooks of sheet 12: cloth and soft bodies.
 *
 * Each comment says what a hook must achieve; the worksheet says how. A hook changes only what its comment
 * names, and keeps nothing between calls. The structs that are not declared here are in
 * hooke/particle_types.h. */
#pragma once
#include <hooke/hooks.h>
#include <hooke/particle_types.h>

/* ---- Integrators ----
 *
 * They all move a spring pendulum: a bob that hangs from a fixed pivot by a spring. Three forces act on the
 * bob: its weight, the spring, and the drag of the air. Where the bob is closer to the pivot than
 * HK_TINY_DISTANCE, the spring exerts no force. Every step has a dt above 0. */

typedef struct HkSpringPendulum {
    vec3s pivot;       /* m */
    float rest_length; /* m, at which the spring neither pulls nor pushes */
    float stiffness;   /* N/m */
    float mass;        /* kg, of the bob; above 0 */
    float drag;        /* N s/m, the force against the bob's motion for each m/s of its speed */
    vec3s gravity;     /* m/s^2 */
} HkSpringPendulum;

/* The state of the bob. */
typedef struct HkBob {
    vec3s position; /* m */
    vec3s velocity; /* m/s */
} HkBob;

/* 12.1  assignments/sheet12/runge_kutta.c */
/* The acceleration (m/s^2) that the three forces give a bob in this state. */
HK_HOOK vec3s pendulum_acceleration(const HkSpringPendulum *pendulum, HkBob bob);
/* The state dt seconds later, by the explicit midpoint method: the whole step uses the rates of change of the
 * state that half a step of explicit Euler leads to. */
HK_HOOK HkBob midpoint_step(const HkSpringPendulum *pendulum, HkBob bob, float dt);
/* The state dt seconds later, by the classical Runge-Kutta method of order four (RK4). */
HK_HOOK HkBob runge_kutta_step(const HkSpringPendulum *pendulum, HkBob bob, float dt);

/* 12.2  assignments/sheet12/backward_euler.c */
/* The state dt seconds later, by backward (implicit) Euler: the whole step uses the velocity and the
 * acceleration of the very state that is returned. If two states fit, it is the one nearer to where the same
 * step would take the bob without its spring. If that place is closer to the pivot than HK_TINY_DISTANCE, the
 * spring is left out. */
HK_HOOK HkBob backward_euler_step(const HkSpringPendulum *pendulum, HkBob bob, float dt);

/* ---- Chains and cloth ---- */

/* 12.3  assignments/sheet12/xpbd.c */
/* Lets one tension (N; negative if it pushes) act on both particles for dt seconds, along the line between
 * their predicted positions, and adds what that does to their displacements. As in semi-implicit Euler, a
 * force F moves a mass m by an extra F dt^2 / m. The tension is the one after which the new predicted
 * positions are the rest length plus compliance times tension apart. Nothing changes if both particles are
 * pinned, or their predicted positions are closer than HK_TINY_DISTANCE. */
HK_HOOK void project_distance_constraint(const HkDistanceConstraint *constraint, float dt, HkParticle *a,
                                         HkParticle *b);

/* ---- Finite elements ---- */

/* 12.4  assignments/sheet12/strain.c */
/* The inverse (1/m) of the edge matrix of a tetrahedron at rest, which is never flat. See HkRestShape. */
HK_HOOK mat3s inverse_rest_edges(const HkTetrahedron *at_rest);
/* The deformation gradient F: the matrix that takes each edge of the tetrahedron at rest to the same edge as
 * it is now. The tetrahedron may now be flat or inside out. */
HK_HOOK mat3s deformation_gradient(const HkRestShape *rest, const HkTetrahedron *now);
/* The Green strain E of a deformation gradient: the symmetric matrix for which u . (E u) is half of what the
 * deformation adds to the squared length of any vector u. */
HK_HOOK mat3s green_strain(mat3s deformation);

/* 12.5  assignments/sheet12/elastic_forces.c */
/* The energy (J/m^3) that the material stores in each cubic metre of its volume at rest. It is mu times the
 * sum of the squares of the strain's nine entries, plus lambda / 2 times the square of the relative change in
 * volume. That change is 0 at rest, -1 for a flat tetrahedron, and below -1 for one that is inside out. */
HK_HOOK float elastic_energy_density(const HkElasticity *elasticity, mat3s deformation, mat3s strain);
/* The first Piola-Kirchhoff stress P (Pa). Each entry is the derivative of that energy density with respect
 * to the same entry of the deformation gradient, which need not have an inverse. Use the strain as it is
 * given: to damp a solid, the engine adds a little of the strain's rate of change to it. */
HK_HOOK mat3s elastic_stress(const HkElasticity *elasticity, mat3s deformation, mat3s strain);
/* The force that a tetrahedron with this stress puts on each of its corners: minus the gradient of the
 * tetrahedron's energy with respect to that corner's position. */
HK_HOOK HkCornerForces tetrahedron_forces(const HkRestShape *rest, mat3s stress);

/* For a program that links this sheet's answers: `const HkParticleHooks hooks = HK_LINKED_PARTICLE_HOOKS;` */
#define HK_LINKED_PARTICLE_HOOKS                                                                \
    {                                                                                           \
        .project_distance_constraint = project_distance_constraint,                             \
        .inverse_rest_edges = inverse_rest_edges, .deformation_gradient = deformation_gradient, \
        .green_strain = green_strain, .elastic_energy_density = elastic_energy_density,         \
        .elastic_stress = elastic_stress, .tetrahedron_forces = tetrahedron_forces              \
    }
