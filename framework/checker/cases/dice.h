/* Inputs for cases: seeded random ones, and short ways to write one by hand.
 *
 * Numbers are rounded to three digits, so that a failing case is easy to read. A hook's first cases
 * are tame: their sizes stay near 1, and only the later ones use the whole of each range. */
#ifndef CHECKER_CASES_DICE_H
#define CHECKER_CASES_DICE_H

#include "base/random.h"
#include "host/connection/task_runner.h"

typedef struct Dice {
    Random random;
    bool tame;
    Host *solutions;
    Runner *runners[HOOK_COUNT]; /* opened as ASK_SOLUTION needs them */
    Failure failure;             /* of a solution that was asked */
} Dice;

void dice_free(Dice *dice);

bool dice_chance(Dice *dice, float probability);
/* From 0 to count - 1. */
int dice_below(Dice *dice, int count);
/* 1 or -1. */
float dice_sign(Dice *dice);
float dice_between(Dice *dice, float low, float high);
/* Each order of magnitude from `low` to `high` (both above 0) is equally likely. */
float dice_size(Dice *dice, float low, float high);

/* Length 1. Mostly oblique; now and then along an axis or in the plane of two. */
vec3s dice_direction(Dice *dice);
/* Its length is a dice_size(). */
vec3s dice_vector(Dice *dice, float low, float high);
/* A dice_vector() no longer than a few times `scale`: far from the origin, rounding would hide errors. */
vec3s dice_place(Dice *dice, float scale);
/* Length 1, of either sign. */
HkQuat dice_orientation(Dice *dice);
mat3s dice_rotation(Dice *dice);
/* From 1 g to 100 t, with every field set; but its inverse_inertia does not follow from its inertia. */
HkBody dice_body(Dice *dice);
/* For sheet 6 on: a dice_body() whose inverse_inertia does follow, by the solution. */
HkBody dice_rigid_body(Dice *dice);
/* Takes away its inverse mass and its inertia. */
void make_fixed(HkBody *body);
/* Gives it so much mass and inertia that a test against a small number takes it for fixed. */
void make_heavy(HkBody *body);
/* The sentence of an example with such bodies. */
#define HEAVY_IS_NOT_FIXED "However heavy a body is, it should count as fixed only if its inverse mass is 0."

/* Runs a hook's solution on `*call`: for inputs that only some task's formula can make consistent. */
#define ASK_SOLUTION(dice, hook, call) dice_ask((dice), SIGNATURE(hook), (call))
void dice_ask(Dice *dice, const Signature *hook, void *call);

vec3s xyz(float x, float y, float z);
/* `point` moved by `distance` times `direction`. */
vec3s moved(vec3s point, vec3s direction, float distance);
/* Not turned, and with no acceleration. A mass of 0 makes it fixed. */
HkBody body_at(float mass, vec3s position);
HkBody body_moving(float mass, vec3s velocity);
/* A body_at() that can turn, with the same moment of inertia about every axis. */
HkBody round_body(float mass, float moment, vec3s position);
/* The matrix of a rotation, by cglm. */
mat3s rotation_of(HkQuat orientation);

#endif
