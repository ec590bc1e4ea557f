/* Piles of balls that the student's solver holds up, for scenes 112 and 113.
 *
 * This file has the rest of the loop, which it builds from the hooks of sheets 1 and 2. The balls neither
 * turn nor bounce, and they have no friction. Those of different piles pass through each other. */
#ifndef SCENES_SHEET9_PILES_H
#define SCENES_SHEET9_PILES_H

#include "colours.h"

#include <hooke/scene_tools.h>
#include <hooke/sheet9/hooks.h>

enum {
    PILE_BODIES = 12,
    PILE_CONTACTS = 16,
    COLUMN_BALLS = 6
};

static const float PILE_MARGIN = 0.15f;        /* m; bodies this close get a contact already */
static const float PILE_SLOP = 0.002f;         /* m, the overlap that a contact may keep */
static const float PILE_SETTLED_SPEED = 1e-4f; /* m/s */
static const float COLUMN_RADIUS = 0.4f;       /* m */

/* Body 0 is the floor, and the others are balls. */
typedef struct Pile {
    int count;
    HkBodyId handles[PILE_BODIES];
    float radii[PILE_BODIES];   /* m */
    HkBody bodies[PILE_BODIES]; /* their state during a step */
    bool lists_backward;        /* the contacts are listed from the last body to the first */
    HkSolverContacts contacts;  /* of the last step */
    float dt;                   /* s, its length */
    int passes_made;
} Pile;

static inline void begin_pile(Pile *pile, HkBodyId floor)
{
    *pile = (Pile){.count = 1, .handles = {floor}, .dt = 1};
}

static inline HkBodyId add_ball(Pile *pile, HkBodyDef ball)
{
    const HkBodyId handle = hk_body_new(pile->handles[0].world, &ball);
    if (ball.mass > 0)
        hk_body_set_inertia(handle, glms_vec3_zero()); /* so that the mouse cannot set it spinning */
    pile->radii[pile->count] = ball.shape.radius;
    pile->handles[pile->count++] = handle;
    return handle;
}

/* Five light balls and a heavy one on top, which is returned. Their names end in `suffix`. */
static inline HkBodyId add_column(Pile *pile, float x, const char *suffix)
{
    static const float light_masses[COLUMN_BALLS - 1] = {2, 1.5f, 1, 1.5f, 1};
    for (int i = 0; i < COLUMN_BALLS; i++) {
        const bool is_top = i == COLUMN_BALLS - 1;
        add_ball(pile, (HkBodyDef){.name = is_top ? hk_format("top%s", suffix).text
                                                  : hk_format("ball%s_%d", suffix, i).text,
                                   .shape = hk_sphere(COLUMN_RADIUS),
                                   .mass = is_top ? hk_knob("top_mass", "kg", 10, 1, 1000) : light_masses[i],
                                   .position = {{x, COLUMN_RADIUS * (2 * i + 1), 0}},
                                   .colour = is_top ? BLUE : AMBER});
    }
    return pile->handles[pile->count - 1];
}

/* m, how far the top of a column is below where it started. */
static inline float sag_of(HkBodyId top)
{
    return COLUMN_RADIUS * (2 * COLUMN_BALLS - 1) - hk_body_position(top).y;
}

static inline bool pile_bodies_touch(const Pile *pile, int a, int b, float margin, HkContact *contact)
{
    static const HkPlane floor = {.normal = {{0, 1, 0}}};
    if (pile->bodies[a].inverse_mass == 0 && pile->bodies[b].inverse_mass == 0)
        return false;
    const HkSphere ball_a = {pile->bodies[a].position, pile->radii[a]};
    const HkSphere ball_b = {pile->bodies[b].position, pile->radii[b]};
    return a == 0 ? collide_plane_sphere(&floor, &ball_b, margin, contact)
                  : collide_sphere_sphere(&ball_a, &ball_b, margin, contact);
}

static inline HkSolverContacts listed_backward(const HkSolverContacts *contacts)
{
    HkSolverContacts reversed = {.count = contacts->count};
    for (int i = 0; i < contacts->count; i++) {
        const HkSolverContact *old = &contacts->items[contacts->count - 1 - i];
        reversed.items[i] =
            (HkSolverContact){old->b, old->a, glms_vec3_negate(old->normal), old->target_speed};
    }
    return reversed;
}

/* Across a gap, the bodies may close just fast enough to touch at the end of the step. */
static inline HkSolverContacts find_pile_contacts(const Pile *pile, float dt)
{
    HkSolverContacts contacts = {0};
    HkContact found;
    for (int b = 1; b < pile->count; b++)
        for (int a = 0; a < b && contacts.count < PILE_CONTACTS; a++)
            if (pile_bodies_touch(pile, a, b, PILE_MARGIN, &found))
                contacts.items[contacts.count++] =
                    (HkSolverContact){a, b, found.normal, .target_speed = fminf(found.depth, 0) / dt};
    return pile->lists_backward ? listed_backward(&contacts) : contacts;
}

static inline void solve_pile(Pile *pile, HkSettings settings)
{
    HkSolverContacts contacts = find_pile_contacts(pile, settings.dt);
    HkSolverBodies bodies = {.count = pile->count};
    for (int i = 0; i < pile->count; i++)
        bodies.items[i] = (HkSolverBody){pile->bodies[i].velocity, pile->bodies[i].inverse_mass};

    if (settings.warm_starting) {
        recall_impulses(&pile->contacts, pile->dt, &contacts, settings.dt);
        warm_start_contacts(&bodies, &contacts);
    }
    pile->passes_made = solve_contact_list(&bodies, &contacts, settings.passes, PILE_SETTLED_SPEED);

    for (int i = 0; i < pile->count; i++)
        pile->bodies[i].velocity = bodies.items[i].velocity;
    pile->contacts = contacts;
    pile->dt = settings.dt;
}

static inline void separate_pile(Pile *pile)
{
    HkContact overlap;
    for (int b = 1; b < pile->count; b++)
        for (int a = 0; a < b; a++)
            if (pile_bodies_touch(pile, a, b, 0, &overlap)) {
                overlap.depth -= PILE_SLOP;
                resolve_interpenetration(&overlap, &pile->bodies[a], &pile->bodies[b]);
            }
}

static inline void step_pile(Pile *pile, HkSettings settings)
{
    for (int i = 0; i < pile->count; i++) {
        pile->bodies[i] = hk_body_state(pile->handles[i]);
        integrate_velocity(&pile->bodies[i], settings.gravity, settings.damping, settings.dt);
    }
    solve_pile(pile, settings);
    for (int i = 1; i < pile->count; i++)
        integrate_position(&pile->bodies[i], settings.dt);
    separate_pile(pile);
    for (int i = 1; i < pile->count; i++)
        hk_show_motion(pile->handles[i], pile->bodies[i].position, pile->bodies[i].velocity);
}

#endif
