/* Lists of bodies and contacts for the checks of tasks 9.2 and 9.3, and the laws that both obey. */
#ifndef SHEET9_CHECKS_CONTACT_LISTS_H
#define SHEET9_CHECKS_CONTACT_LISTS_H

#include "places.h"

/* A mass of 0 makes it fixed. */
static inline HkSolverBody rising(float mass, float speed)
{
    return (HkSolverBody){xyz(0, speed, 0), mass > 0 ? 1 / mass : 0};
}

/* Body b lies on body a. */
static inline HkSolverContact resting(int a, int b, float impulse)
{
    return (HkSolverContact){.a = a, .b = b, .normal = xyz(0, 1, 0), .impulse = impulse};
}

/* Most lists are short, so that a failing case is easy to follow, but a few are full. */
static inline void draw_solver_bodies(Dice *dice, HkSolverBodies *bodies, float mass, float speed)
{
    const bool is_full = !dice->tame && dice_chance(dice, 0.04f);
    bodies->count = is_full ? (int)COUNT_OF(bodies->items) : dice_count(dice, 2, 4);
    const int fixed = dice_chance(dice, 0.5f) ? dice_below(dice, bodies->count) : -1;
    for (int i = 0; i < bodies->count; i++) {
        bodies->items[i].inverse_mass = i == fixed ? 0 : 1 / dice_size(dice, mass / 4, mass * 4);
        bodies->items[i].velocity = dice_vector(dice, speed / 3, speed * 3);
    }
}

/* A number that is the same for a pair of places in either order, and different for every other pair. */
static inline int pair_number(int a, int b)
{
    return (1 << a) + (1 << b);
}

static inline bool lists_pair(const HkSolverContacts *contacts, int a, int b)
{
    for (int i = 0; i < contacts->count; i++)
        if (pair_number(contacts->items[i].a, contacts->items[i].b) == pair_number(a, b))
            return true;
    return false;
}

/* Some contacts have a gap, and most have an accumulated impulse already. */
static inline void draw_solver_contacts(Dice *dice, HkSolverContacts *contacts, int body_count, float mass,
                                        float speed)
{
    const int capacity = (int)COUNT_OF(contacts->items);
    contacts->count = 0;
    for (int left = body_count > 5 ? 2 * capacity : body_count; left > 0 && contacts->count < capacity;
         left--) {
        HkSolverContact contact = {.normal = dice_direction(dice)};
        dice_two_places(dice, body_count, &contact.a, &contact.b);
        contact.target_speed = dice_chance(dice, 0.5f) ? 0 : dice_between(dice, -speed, speed / 2);
        contact.impulse = dice_chance(dice, 0.25f) ? 0 : dice_size(dice, mass * speed / 8, mass * speed * 4);
        if (!lists_pair(contacts, contact.a, contact.b))
            contacts->items[contacts->count++] = contact;
    }
}

static inline void fix_two_bodies(Dice *dice, HkSolverBodies *bodies, const HkSolverContacts *contacts)
{
    const HkSolverContact *contact = &contacts->items[dice_below(dice, contacts->count)];
    bodies->items[contact->a].inverse_mass = bodies->items[contact->b].inverse_mass = 0;
}

/* It is always true if a body is fixed, since that can take up any momentum. */
static inline bool total_momentum_is_kept(const HkSolverBodies *before, const HkSolverBodies *after)
{
    vec3s gained = xyz(0, 0, 0);
    float scale = 0;
    for (int i = 0; i < before->count; i++) {
        if (before->items[i].inverse_mass == 0)
            return true;
        const float mass = 1 / before->items[i].inverse_mass;
        gained = moved(moved(gained, after->items[i].velocity, mass), before->items[i].velocity, -mass);
        scale +=
            mass * (glms_vec3_norm(before->items[i].velocity) + glms_vec3_norm(after->items[i].velocity));
    }
    return is_near(glms_vec3_norm(gained), 0, scale);
}

static inline bool fixed_bodies_keep_velocity(const HkSolverBodies *before, const HkSolverBodies *after)
{
    for (int i = 0; i < before->count; i++)
        if (before->items[i].inverse_mass == 0 &&
            !glms_vec3_eqv(before->items[i].velocity, after->items[i].velocity))
            return false;
    return true;
}

#define KEEPS_MOMENTUM "The total momentum should be kept."
#define KEEPS_FIXED_BODIES "A fixed body should keep its velocity."

#endif
