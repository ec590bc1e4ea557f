/* The cases and laws that task 11.5 (The time of impact) is checked with. */
#include "checker/cases/boxes.h"
#include "checker/cases/checks.h"

/* It is at the origin, and its corners are 5 from its axle. */
static HkBlade blade_spinning(float spin)
{
    return (HkBlade){box_at(xyz(0, 0, 0), xyz(4, 3, 1)), spin};
}

/* It turns by up to about one revolution in `duration`. */
static HkBlade dice_blade(Dice *dice, float size, float duration)
{
    HkBlade blade = {.box = dice_box(dice, size)};
    const float sign = dice_sign(dice);
    blade.spin = sign * dice_size(dice, 0.2f / duration, 6 / duration);
    return blade;
}

/* ---- Where the blade is ---- */

typedef BladeAtTimeCall PlaceCall;

static void place_examples(Cases *cases)
{
    EXAMPLE(cases, "A quarter turn should take the blade's x axis to where its y axis was.",
            (PlaceCall){.blade = blade_spinning(GLM_PIf), .time = 0.5f});
    EXAMPLE(cases, "A negative spin should turn the blade the other way.",
            (PlaceCall){.blade = blade_spinning(-2), .time = 0.25f});
    PlaceCall call = {.blade = blade_spinning(GLM_PIf), .time = 0.5f};
    call.blade.box.centre = xyz(5, 0, 0);
    call.blade.box.rotation = (mat3s){.col = {xyz(0, 1, 0), xyz(0, 0, 1), xyz(1, 0, 0)}};
    EXAMPLE(cases, "The blade should turn about its own z axis, wherever that points.", call);

    call.time = 0;
    SPECIAL_EXAMPLE(cases, "At time 0, the blade should be where it starts.", call);
    SPECIAL_EXAMPLE(cases, "A blade without spin should stay where it is.",
                    (PlaceCall){.blade = blade_spinning(0), .time = 2});
}

static void draw_place(Dice *dice, PlaceCall *call)
{
    call->time = dice_size(dice, 1e-3f, 10);
    call->blade = dice_blade(dice, dice_size(dice, 1e-2f, 1e2f), call->time);
}

static bool keeps_centre_and_size(const PlaceCall *given, const PlaceCall *got)
{
    const HkBox *box = &given->blade.box;
    const float size = glms_vec3_norm(box->half_size);
    return vector_is_near(got->result.centre, box->centre, size) &&
           vector_is_near(got->result.half_size, box->half_size, size);
}

static bool keeps_its_axle(const PlaceCall *given, const PlaceCall *got)
{
    return vector_is_near(got->result.rotation.col[2], given->blade.box.rotation.col[2], 1);
}

HOOK_CHECKS(blade_at_time,
            .rule = "The blade should have turned about its own z axis by its spin times the time.",
            .examples = place_examples, .draw = draw_place,
            .laws = {{keeps_centre_and_size, "The blade's centre and size should stay as they are."},
                     {keeps_its_axle,
                      "The blade's own z axis, the last column of its rotation, should not move."}});

/* ---- A safe advance ---- */

typedef BladeSafeAdvanceCall AdvanceCall;

/* The bullet is to the right of the blade, with a gap of 6. */
static AdvanceCall advancing(float spin, vec3s velocity, float time_left)
{
    return (AdvanceCall){.blade = blade_spinning(spin),
                         .bullet = {{xyz(11, 0, 0), 1}, velocity},
                         .normal = xyz(1, 0, 0),
                         .gap = 6,
                         .time_left = time_left};
}

static void advance_examples(Cases *cases)
{
    EXAMPLE(cases, "If only the bullet moves, the result should be the time that it needs for the gap.",
            advancing(0, xyz(-3, 0, 0), 5));
    EXAMPLE(cases, "Only the part of the velocity along the normal should count.",
            advancing(0, xyz(-3, 4, 0), 5));
    EXAMPLE(cases, "If only the blade moves, the speed of its corners should count.",
            advancing(2, xyz(0, 0, 0), 5));
    EXAMPLE(cases, "The two speeds should add up.", advancing(2, xyz(-2, 0, 0), 5));
    EXAMPLE(cases, "A blade is just as fast if it spins the other way.", advancing(-2, xyz(-2, 0, 0), 5));
    EXAMPLE(cases, "A bullet that moves away should make the gap close more slowly.",
            advancing(2, xyz(4, 0, 0), 5));
    EXAMPLE(cases, "The result should never be more than time_left.", advancing(0, xyz(-3, 0, 0), 0.5f));
    EXAMPLE(cases, "If the bullet is too fast for the blade to catch, the result should be time_left.",
            advancing(2, xyz(12, 0, 0), 5));

    SPECIAL_EXAMPLE(cases, "If nothing moves, the result should be time_left.",
                    advancing(0, xyz(0, 0, 0), 5));
    SPECIAL_EXAMPLE(cases, "However slowly the gap closes, it should count.",
                    advancing(0, xyz(-0.002f, 0, 0), 5000));
}

static void draw_advance(Dice *dice, AdvanceCall *call)
{
    const float size = dice_size(dice, 1e-2f, 1e2f);
    call->time_left = dice_size(dice, 1e-3f, 10);
    call->blade = dice_blade(dice, size, call->time_left);
    call->normal = dice_direction(dice);
    call->gap = dice_size(dice, size / 20, 4 * size);
    call->bullet.sphere.radius = dice_size(dice, size / 10, size);
    call->bullet.sphere.centre = moved(call->blade.box.centre, call->normal, 6 * size + call->gap);
    call->bullet.velocity = dice_vector(dice, size / call->time_left, 20 * size / call->time_left);
}

static bool is_within_time_left(const AdvanceCall *given, const AdvanceCall *got)
{
    return got->result > 0 && got->result <= given->time_left;
}

HOOK_CHECKS(blade_safe_advance,
            .rule = "The result should be the time in which the gap could close at worst, or else time_left.",
            .examples = advance_examples, .draw = draw_advance, .result_is_like = "time",
            .laws = {{is_within_time_left, "An advance should be more than 0, and no more than time_left."}});

/* ---- The time of impact ---- */

typedef BladeTimeOfImpactCall ImpactCall;

/* m. A gap may be this much outside the range from 0 to HK_HIT_GAP, because of rounding. */
static const float GAP_ROUNDING = HK_HIT_GAP / 20;

/* The bullet has a radius of 1. */
static ImpactCall shot(float spin, vec3s from, vec3s velocity, float duration)
{
    return (ImpactCall){.blade = blade_spinning(spin), .bullet = {{from, 1}, velocity}, .duration = duration};
}

static void impact_examples(Cases *cases)
{
    EXAMPLE(cases, "A bullet that flies at a still blade should hit it when the gap is used up.",
            shot(0, xyz(11, 0, 0), xyz(-3, 0, 0), 5));
    EXAMPLE(cases, "A bullet that arrives after `duration` should not count.",
            shot(0, xyz(11, 0, 0), xyz(-3, 0, 0), 1.5f));
    EXAMPLE(cases, "A bullet that passes by should not hit.", shot(0, xyz(11, 5, 0), xyz(-10, 0, 0), 5));
    EXAMPLE(cases, "A bullet that would be right through the blade by the end should still hit it.",
            shot(0, xyz(0, 0, 12), xyz(0, 0, -100), 1));
    EXAMPLE(cases, "The spinning blade should hit a bullet that stands still.",
            shot(1, xyz(0, 5, 0), xyz(0, 0, 0), 2));
    EXAMPLE(cases, "The blade may turn into the bullet's way.", shot(1, xyz(0, 4.5f, 9), xyz(0, 0, -7), 3));
    EXAMPLE(cases, "The blade may turn out of the bullet's way.",
            shot(1.5f, xyz(4.5f, 0, 30), xyz(0, 0, -30), 3));

    SPECIAL_EXAMPLE(cases, "A bullet that is within HK_HIT_GAP at the start should hit at time 0.",
                    shot(0, xyz(5.0005f, 0, 0), xyz(3, 0, 0), 1));
    SPECIAL_EXAMPLE(cases, "A bullet that overlaps the blade at the start should hit at time 0.",
                    shot(1, xyz(4.5f, 0, 0), xyz(3, 0, 0), 1));
    SPECIAL_EXAMPLE(cases, "A bullet that stays further off than HK_HIT_GAP should not hit.",
                    shot(0, xyz(5.0015f, 0, 0), xyz(3, 0, 0), 1));
    SPECIAL_EXAMPLE(cases,
                    "A bullet that creeps up to a fast blade needs many advances, and should still hit.",
                    shot(2, xyz(0, 0, 2.01f), xyz(0, 0, -0.5f), 1));
}

/* m. This looks at the bullet as someone would who rides on the blade, and who sees the world turn backward.
 */
static float gap_at(const ImpactCall *call, float time)
{
    const HkBox *box = &call->blade.box;
    const vec3s from_centre =
        glms_vec3_sub(moved(call->bullet.sphere.centre, call->bullet.velocity, time), box->centre);
    const vec3s seen = glms_vec3_rotate(from_centre, -call->blade.spin * time, box->rotation.col[2]);
    const vec3s half_sides = half_sides_from_centre(box, glms_vec3_add(box->centre, seen));
    const vec3s outside = glms_vec3_maxv(glms_vec3_subs(half_sides, 1), xyz(0, 0, 0));
    return glms_vec3_norm(glms_vec3_mul(outside, box->half_size)) - call->bullet.sphere.radius;
}

/* True if the gap stays within the range from one time to the other. */
static bool gap_stays_within(const ImpactCall *call, float from, float to, float lowest, float highest)
{
    enum {
        SAMPLES = 8
    };
    for (int i = 0; i <= SAMPLES; i++) {
        const float gap = gap_at(call, glm_lerp(from, to, (float)i / SAMPLES));
        if (!(gap >= lowest && gap <= highest))
            return false;
    }
    return true;
}

/* A bullet that passes within HK_HIT_GAP without touching may be found to hit or not, by luck. That shows in
 * a slightly larger and a slightly smaller bullet having different fates. */
static bool only_grazes(Dice *dice, const ImpactCall *call)
{
    const float change = 2 * HK_HIT_GAP;
    ImpactCall larger = *call, smaller = *call;
    larger.bullet.sphere.radius += change;
    smaller.bullet.sphere.radius -= change;
    ASK_SOLUTION(dice, blade_time_of_impact, &larger);
    ASK_SOLUTION(dice, blade_time_of_impact, &smaller);
    return larger.result != smaller.result ||
           (larger.result && !gap_stays_within(call, larger.time, smaller.time, -2 * change, 2 * change));
}

static void draw_impact(Dice *dice, ImpactCall *call)
{
    const float size = dice_size(dice, 0.2f, 2);
    call->duration = dice_size(dice, 1e-3f, 10);
    call->blade = dice_blade(dice, size, call->duration);
    const float reach = glms_vec3_norm(call->blade.box.half_size);
    const vec3s target = moved(call->blade.box.centre, dice_vector(dice, reach / 3, 1.4f * reach), 1);
    const vec3s approach = dice_vector(dice, 3.2f * reach, 6 * reach);
    call->bullet.sphere = (HkSphere){moved(target, approach, -1), dice_size(dice, size / 10, size / 3)};
    call->bullet.velocity = glms_vec3_scale(approach, dice_size(dice, 0.7f, 4) / call->duration);
    for (int tries = 0; tries < 10 && only_grazes(dice, call); tries++)
        call->bullet.sphere.radius += 5 * HK_HIT_GAP;
}

/* Rounding may cost an advance or save one, so any moment of the same approach will do, as long as the gap
 * is between 0 and HK_HIT_GAP. */
static void align_impact(const ImpactCall *given, const ImpactCall *expected, ImpactCall *got)
{
    if (!expected->result ||
        (expected->time > 0 &&
         gap_stays_within(given, expected->time, got->time, -GAP_ROUNDING, HK_HIT_GAP + GAP_ROUNDING)))
        got->time = expected->time;
}

static bool has_arrived(const ImpactCall *given, const ImpactCall *got)
{
    return !got->result || gap_at(given, got->time) <= HK_HIT_GAP + GAP_ROUNDING;
}

static bool has_not_overshot(const ImpactCall *given, const ImpactCall *got)
{
    return !got->result || got->time == 0 || gap_at(given, got->time) >= -GAP_ROUNDING;
}

HOOK_CHECKS(
    blade_time_of_impact,
    .rule = "There should be a hit if the gap closes within `duration`, at the first time that it does.",
    .examples = impact_examples, .draw = draw_impact, .align = align_impact,
    .laws = {{has_arrived, "At the time of a hit, the gap should be no wider than HK_HIT_GAP."},
             {has_not_overshot, "At the time of a hit, the bullet should not be in the blade already."}});
