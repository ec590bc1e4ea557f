/* The inside of a soft body: particles, and what joins them. soft_step.c shows how it all moves.
 *
 * The particles of a chain or a cloth are joined by threads, which are XPBD's distance constraints. Those of
 * a solid are the corners of finite elements. */
#ifndef PHYSICS_PARTICLES_SOFT_BODY_H
#define PHYSICS_PARTICLES_SOFT_BODY_H

#include "physics/particles/obstacles.h"
#include "physics/particles/probes.h"
#include "physics/particles/soft_tuning.h"

typedef enum Hold {
    HOLD_NONE,
    HOLD_PINNED,
    HOLD_ATTACHED
} Hold;

/* What a particle has besides its motion. */
typedef struct ParticleProperties {
    vec3s acceleration; /* m/s^2, from gravity and the force, during a step */
    float mass;         /* kg, even while it is pinned */
    vec3s force;        /* N, the sum of the forces applied since the last step */
    vec3s area;         /* m^2, its share of the surface times the normal; used only by wind.c */
    Hold hold;
    vec3s anchor;    /* m, where it is held: in the world if it is pinned, or in the holder's coordinates */
    HkBodyId holder; /* the body that it is attached to */
} ParticleProperties;

typedef struct Thread {
    int a; /* the indices of its particles */
    int b;
    HkDistanceConstraint constraint;
} Thread;

typedef struct Element {
    int corners[4]; /* the indices of its particles */
    HkRestShape rest;
    float sensitivity; /* 1/m^2; see elements.c */
    mat3s last_strain; /* in the substep before */
} Element;

/* What a solid is made of. */
typedef struct Substance {
    HkElasticity elasticity;
    float density;         /* kg/m^3 */
    float damping_time;    /* s */
    float max_sensitivity; /* 1/m^2, of all its elements */
    float stiffening;      /* how many times stiffer than at rest its most strained element was last found */
    float last_dt;   /* s, since the elements' last strains; 0 if a particle has been teleported since */
    bool was_warned; /* that it is too stiff for the step */
} Substance;

/* The fields that the definitions of all three kinds share. */
typedef struct SoftOptions {
    const char *name;
    HkMaterial material;
    int colour;
    int group;
    float radius;
    float max_substep;
} SoftOptions;

#define SOFT_OPTIONS(def)                                                                    \
    ((SoftOptions){(def)->name, (def)->material, (def)->colour, (def)->group, (def)->radius, \
                   (def)->max_substep})

struct SoftBody {
    int id; /* 0 while the slot is free */
    char name[HK_NAME_SIZE];
    HkMaterial material;
    int colour;
    int group;
    float mass;        /* kg */
    float radius;      /* m */
    float max_substep; /* s */

    int particle_count;
    vec3s *positions;      /* m, between steps */
    vec3s *velocities;     /* m/s, likewise */
    HkParticle *particles; /* their motion during a step, which the hooks work on */
    ParticleProperties *properties;
    ARRAY(int) attached; /* the particles that are attached to bodies in this step */

    ARRAY(Thread) threads; /* in the order in which they are solved */
    ARRAY(Element) elements;
    Substance substance;

    ARRAY(int) edges;     /* of a chain: two particles each */
    ARRAY(int) triangles; /* of the surface: three particles each */
    Probes probes;
    ARRAY(int) neighbours; /* the obstacles that it may touch in this step */
};

/* How many of each part a soft body has, at most. */
typedef struct PartCounts {
    int particles;
    int threads;
    int elements;
    int edges;
    int triangles;
} PartCounts;

/* soft_life_cycle.c. A soft body is built outside the world: check, allocate, fill in, and add. */

/* Passes if the world can have a new soft body now, and there is a definition. */
bool hk_check_making(ApiCall call, const void *def);
bool hk_check_soft_options(ApiCall call, SoftOptions options);
/* `what` are the arguments that the count or the spacing follows from. */
bool hk_check_particle_count(ApiCall call, const char *what, double count);
bool hk_check_spacing(ApiCall call, const char *what, float spacing);
/* Refuses the call if memory has run out. */
bool hk_allocate_soft_body(ApiCall call, SoftBody *soft, PartCounts counts);
/* Frees the parts of a soft body that is not to be added after all, and refuses the call. */
bool hk_abandon_for_lack_of_memory(ApiCall call, SoftBody *soft);
/* The world takes over its memory. `spacing` (m) is the shortest distance between its particles. */
HkSoftBodyId hk_add_soft_body(ApiCall call, SoftBody *soft, const char *kind, SoftOptions options,
                              float spacing);
void hk_free_parts(SoftBody *soft);
/* Returns the soft body, or refuses the call and returns NULL. */
SoftBody *hk_checked_soft_body(ApiCall call, HkSoftBodyId handle);

/* elements.c */

/* m^3, negative if the corners are in left-handed order. */
float hk_signed_volume(const HkTetrahedron *tetrahedron);
/* Adds an element whose present shape is its shape at rest, and gives its corners their mass. */
void hk_add_element(const HkWorld *world, SoftBody *soft, const int corners[4]);
/* The fraction of its stability limit that a solid at rest uses up with a substep of dt seconds. */
float hk_stability_used(const Substance *substance, float dt);
/* s, the longest substep in which a solid is stable, when strain has made it `stiffening` times stiffer. */
float hk_stable_substep(const Substance *substance, float stiffening);
void hk_apply_elastic_forces(const HkWorld *world, SoftBody *soft, float dt);
/* J, in all its elements. */
double hk_elastic_energy(const HkWorld *world, const SoftBody *soft);

/* surface.c. Lists the faces that belong to only one element. Returns false if memory has run out. */
bool hk_find_surface(SoftBody *soft);

/* attachments.c */

/* Lists the attached particles and wakes their bodies. Those whose bodies have gone are released. */
void hk_list_attachments(HkWorld *world, SoftBody *soft);
void hk_solve_attachments(HkWorld *world, SoftBody *soft, float dt);

/* Goes through the soft bodies that exist. */
#define FOR_EACH_SOFT_BODY(soft, world)                                   \
    for (SoftBody *soft = next_soft_body(&(world)->soft_bodies, 0); soft; \
         soft = next_soft_body(&(world)->soft_bodies, (int)(soft - (world)->soft_bodies.slots.items) + 1))

/* The first one in this slot or a later one, or NULL. */
static inline SoftBody *next_soft_body(const SoftBodies *all, int slot)
{
    while (slot < all->slots.count && all->slots.items[slot].id == 0)
        slot++;
    return slot < all->slots.count ? &all->slots.items[slot] : NULL;
}

/* The corners of an element or any other four particles, where they are between steps. */
static inline HkTetrahedron tetrahedron_of(const SoftBody *soft, const int corners[4])
{
    HkTetrahedron tetrahedron;
    for (int i = 0; i < 4; i++)
        tetrahedron.corners[i] = soft->positions[corners[i]];
    return tetrahedron;
}

/* These two need room to have been allocated. A new thread is at its rest length. */
static inline void add_thread(SoftBody *soft, int a, int b, float compliance)
{
    float length = glms_vec3_distance(soft->positions[a], soft->positions[b]);
    soft->threads.items[soft->threads.count++] = (Thread){a, b, {length, compliance}};
}

static inline void add_triangle(SoftBody *soft, int a, int b, int c)
{
    soft->triangles.items[soft->triangles.count++] = a;
    soft->triangles.items[soft->triangles.count++] = b;
    soft->triangles.items[soft->triangles.count++] = c;
}

#endif
