/* Soft bodies: chains, cloth and elastic solids, which are made of particles. They need sheet 12's hooks.
 *
 * You refer to a soft body by an HkSoftBodyId, just as you do to a rigid body, and to one of its particles by
 * an index that counts from 0. Soft bodies collide with rigid bodies, but not with themselves or each other.
 * docs/soft-bodies.md has examples, and explains how they work. */
#ifndef HOOKE_SOFT_BODIES_H
#define HOOKE_SOFT_BODIES_H

#include <hooke/body.h>
#include <hooke/particle_types.h>

#pragma GCC visibility push(default)

/* The hooks of sheet 12 that the engine calls. hooke/sheet12/hooks.h describes them. */
typedef struct HkParticleHooks {
    void (*project_distance_constraint)(const HkDistanceConstraint *constraint, float dt, HkParticle *a,
                                        HkParticle *b);
    mat3s (*inverse_rest_edges)(const HkTetrahedron *at_rest);
    mat3s (*deformation_gradient)(const HkRestShape *rest, const HkTetrahedron *now);
    mat3s (*green_strain)(mat3s deformation);
    float (*elastic_energy_density)(const HkElasticity *elasticity, mat3s deformation, mat3s strain);
    mat3s (*elastic_stress)(const HkElasticity *elasticity, mat3s deformation, mat3s strain);
    HkCornerForces (*tetrahedron_forces)(const HkRestShape *rest, mat3s stress);
} HkParticleHooks;

/* Lets a world of sheet 8 have soft bodies. It keeps a copy of the table. A scene need not call this. */
bool hk_world_add_particle_hooks(HkWorld *world, const HkParticleHooks *hooks);

typedef struct HkSoftBodyId {
    HkWorld *world;
    int slot; /* where the world stores it; reused after the soft body is freed */
    int id;   /* counted together with the ids of rigid bodies, and never reused */
} HkSoftBodyId;

/* The limits for one soft body. */
#define HK_MAX_PARTICLES 65536
#define HK_MAX_TETRAHEDRA 327680

/* Describes a chain, which starts as a straight line. Its ends, its particles and its mass are required. */
typedef struct HkChainDef {
    vec3s from;       /* m, where particle 0 is */
    vec3s to;         /* m, where the last particle is */
    int particles;    /* 2 or more */
    float mass;       /* kg, of the whole chain */
    float compliance; /* m/N, how far the whole chain stretches for each newton; 0 for not at all */

    /* Every kind of soft body has these. */
    const char *name;    /* copied; shorter than HK_NAME_SIZE bytes. NULL gives its kind and its id */
    HkMaterial material; /* only the friction counts */
    int colour;          /* 1, 2, 3, ... picks from the viewer's palette; 0 lets the world choose */
    int group;           /* its collision group; see hooke/filter.h */
    float radius;        /* m, how far rigid bodies stay from its particles; 0 lets the world choose */
    float max_substep;   /* s; a shorter one is more accurate but slower. 0 lets the world choose */
} HkChainDef;

/* Describes a cloth, which starts as a flat grid. The particle in a given row and column has the index
 * row * columns + column. The fields up to the mass are required. */
typedef struct HkClothDef {
    vec3s corner; /* m, where particle 0 is */
    vec3s across; /* m, from there to the last particle of the first row */
    vec3s along;  /* m, from there to the first particle of the last row */
    int columns;  /* how many particles each row has; 2 or more */
    int rows;     /* likewise */
    float mass;   /* kg, of the whole cloth */

    /* m/N, of each constraint. Where one is 0, the cloth behaves like a woven fabric: its threads do not
     * stretch, but it shears and bends easily. */
    float stretch_compliance; /* between neighbours in a row or a column */
    float shear_compliance;   /* along a diagonal of each cell */
    float bend_compliance;    /* between particles that are two apart in a row or a column */

    /* As in HkChainDef. */
    const char *name;
    HkMaterial material;
    int colour;
    int group;
    float radius;
    float max_substep;
} HkClothDef;

/* Describes an elastic solid. It needs a density, a Young's modulus, and either a block or a mesh. */
typedef struct HkSolidDef {
    vec3s position; /* m, of the block's centre, or of the mesh's origin */

    /* A block. The particle at the grid point (x, y, z) has the index
     * (z * (cells[1] + 1) + y) * (cells[0] + 1) + x. */
    vec3s half_size; /* m, from its centre to its faces */
    int cells[3];    /* how many it has along x, y and z; each is cut into five tetrahedra */

    /* A mesh, which is used if `points` is not NULL. Each point becomes a particle. */
    const vec3s *points; /* m, from `position`; copied */
    int point_count;
    const int *tetrahedra; /* four indices of points for each, in any order; copied */
    int tetrahedron_count;

    float density;        /* kg/m^3; water has 1000 */
    float youngs_modulus; /* Pa, the stress that a bar needs for each unit of strain */
    float poissons_ratio; /* from 0 (cork) to below 0.5 (it keeps its volume); 0.4 suits jelly */
    float damping_time;   /* s, its viscosity divided by its shear modulus; 0 hardly stops wobbling */

    /* As in HkChainDef. */
    const char *name;
    HkMaterial material;
    int colour;
    int group;
    float radius;
    float max_substep;
} HkSolidDef;

HkSoftBodyId hk_chain_new(HkWorld *world, const HkChainDef *def);
HkSoftBodyId hk_cloth_new(HkWorld *world, const HkClothDef *def);
/* A solid that is too stiff for its cells and the world's step is refused, with the limit in the message. */
HkSoftBodyId hk_solid_new(HkWorld *world, const HkSolidDef *def);
bool hk_soft_body_free(HkSoftBodyId soft);
/* True if the soft body still exists. It never produces a message. */
bool hk_soft_body_is_valid(HkSoftBodyId soft);
int hk_soft_body_particle_count(HkSoftBodyId soft);

float hk_particle_mass(HkSoftBodyId soft, int particle);
vec3s hk_particle_position(HkSoftBodyId soft, int particle);
vec3s hk_particle_velocity(HkSoftBodyId soft, int particle);
/* Teleports the particle, together with its pin if it has one. The soft body's shape at rest stays. */
bool hk_particle_set_position(HkSoftBodyId soft, int particle, vec3s position);
/* A pinned particle moves with its pin, whatever velocity you give it. */
bool hk_particle_set_velocity(HkSoftBodyId soft, int particle, vec3s velocity);

/* Forces add up, act during the next step, and are then cleared. */
bool hk_particle_apply_force(HkSoftBodyId soft, int particle, vec3s force);
/* Applies the force of air with this velocity (m/s) to the surface of a cloth or a solid, for the next step.
 * A velocity of zero gives the drag of still air. */
bool hk_soft_body_apply_wind(HkSoftBodyId soft, vec3s velocity);

/* Each of these replaces whatever held the particle before.
 *     pin       holds it where it is
 *     move_pin  carries it to `target` during the next step, and holds it there
 *     attach    ties it to the point of the body where it is now, until that body is freed
 *     release   lets it go, with the velocity that it has */
bool hk_particle_pin(HkSoftBodyId soft, int particle);
bool hk_particle_move_pin(HkSoftBodyId soft, int particle, vec3s target);
bool hk_particle_attach(HkSoftBodyId soft, int particle, HkBodyId body);
bool hk_particle_release(HkSoftBodyId soft, int particle);

#pragma GCC visibility pop

#endif
