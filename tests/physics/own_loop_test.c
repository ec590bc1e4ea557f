/* The solutions of sheet 9 against closed forms, a direct solve and brute force, and the calls by which a
 * scene shows a loop of its own. */
#include "rig.h"

#include <hooke/scene.h>
#include <hooke/sheet9/hooks.h>
#include <string.h>

static const float DT = 1.0f / 120;

/* ---- 9.1 ---- */

/* Body 0 is fixed at the origin, and each further body hangs on the one before it. */
static void hang_body(HkSmallWorld *world, float mass, vec3s position)
{
    const int place = world->body_count++;
    world->bodies[place] = (HkBody){.inverse_mass = 1 / mass, .position = position};
    const float length = glms_vec3_distance(position, world->bodies[place - 1].position) - world->slop / 2;
    world->ropes[world->rope_count++] = (HkSmallRope){.a = place - 1, .b = place, .rope = {length}};
}

static HkSmallWorld anchor_only(int passes)
{
    return (HkSmallWorld){
        .gravity = {{0, -GRAVITY, 0}}, .damping = 1, .passes = passes, .slop = 0.002f, .body_count = 1};
}

START_TEST(a_small_worlds_pendulum_has_its_period)
{
    const double length = 2, angle = 0.1;
    HkSmallWorld world = anchor_only(1);
    hang_body(&world, 3, V((float)(length * sin(angle)), (float)(-length * cos(angle)), 0));
    double first = 0, last = 0;
    int swings = -1;
    for (int step = 1; swings < 5; step++) {
        const float before = world.bodies[1].position.x;
        step_small_world(&world, DT);
        const float after = world.bodies[1].position.x;
        if (before > 0 && after <= 0) {
            last = ((float)step + after / (before - after)) * DT;
            first = ++swings == 0 ? last : first;
        }
        ck_assert_int_lt(step, 10000);
    }
    const double period = 2 * GLM_PI * sqrt(length / GRAVITY) * (1 + angle * angle / 16);
    assert_within("small world, a pendulum's period (%)", 100 * ((last - first) / swings / period - 1), 0.1);
}

START_TEST(each_rope_of_a_chain_carries_the_weight_below_it)
{
    static const float masses[] = {2, 0.5f, 3, 1};
    HkSmallWorld world = anchor_only(200);
    for (int i = 0; i < 4; i++)
        hang_body(&world, masses[i], V(0, -1.5f * (i + 1), 0));
    for (int step = 0; step < 120; step++)
        step_small_world(&world, DT);
    double weight = 0, error = 0;
    for (int i = 3; i >= 0; i--) {
        weight += masses[i] * GRAVITY;
        error = worst(error, fabs(world.ropes[i].tension / weight - 1));
    }
    assert_within("small world, a chain's tensions (%)", 100 * error, 0.01);
}

/* ---- 9.2 and 9.3 ---- */

enum {
    BODIES = 5,
    CONTACTS = 7
};

typedef struct Pile {
    HkSolverBodies bodies;
    HkSolverContacts contacts;
} Pile;

static Pile any_pile(Random *random)
{
    static const int pairs[CONTACTS][2] = {{0, 1}, {2, 0}, {1, 2}, {3, 1}, {2, 3}, {3, 4}, {4, 1}};
    Pile pile = {{.count = BODIES}, {.count = CONTACTS}};
    for (int i = 1; i < BODIES; i++)
        pile.bodies.items[i] = (HkSolverBody){any_vector(random, 2), random_between(random, 0.2f, 2)};
    for (int i = 0; i < CONTACTS; i++)
        pile.contacts.items[i] = (HkSolverContact){.a = pairs[i][0],
                                                   .b = pairs[i][1],
                                                   .normal = glms_vec3_normalize(any_vector(random, 1)),
                                                   .target_speed = random_between(random, -0.3f, 0)};
    return pile;
}

/* Row i says how far contact i is above its target: column CONTACTS, plus column k for each N s at contact k.
 */
typedef struct Equations {
    double rows[CONTACTS][CONTACTS + 1];
} Equations;

static int side_of(const HkSolverContact *contact, int body)
{
    return (contact->b == body) - (contact->a == body);
}

static Equations equations_of(const Pile *pile)
{
    Equations equations = {0};
    for (int i = 0; i < CONTACTS; i++) {
        const HkSolverContact *contact = &pile->contacts.items[i];
        equations.rows[i][CONTACTS] = -contact->target_speed;
        for (int n = 0; n < BODIES; n++) {
            const HkSolverBody *body = &pile->bodies.items[n];
            equations.rows[i][CONTACTS] +=
                (float)side_of(contact, n) * glms_vec3_dot(body->velocity, contact->normal);
            for (int k = 0; k < CONTACTS; k++)
                equations.rows[i][k] += (float)(side_of(contact, n) * side_of(&pile->contacts.items[k], n)) *
                                        body->inverse_mass *
                                        glms_vec3_dot(contact->normal, pile->contacts.items[k].normal);
        }
    }
    return equations;
}

/* Gauss-Jordan elimination, for the contacts whose bits are set in `pushing`. The others get no impulse. */
static void solve_for(Equations equations, int pushing, double impulses[CONTACTS])
{
    for (int pivot = 0; pivot < CONTACTS; pivot++)
        for (int i = 0; i < CONTACTS && (pushing >> pivot & 1); i++) {
            const double factor = equations.rows[i][pivot] / equations.rows[pivot][pivot];
            for (int k = 0; k <= CONTACTS && i != pivot; k++)
                equations.rows[i][k] -= factor * equations.rows[pivot][k];
        }
    for (int i = 0; i < CONTACTS; i++)
        impulses[i] = pushing >> i & 1 ? -equations.rows[i][CONTACTS] / equations.rows[i][i] : 0;
}

static bool satisfies_every_contact(const Equations *equations, const double impulses[CONTACTS])
{
    for (int i = 0; i < CONTACTS; i++) {
        double excess = equations->rows[i][CONTACTS];
        for (int k = 0; k < CONTACTS; k++)
            excess += equations->rows[i][k] * impulses[k];
        if (!(excess > -1e-9 && impulses[i] >= 0))
            return false;
    }
    return true;
}

/* Tries every choice of which contacts push. */
static void solve_directly(const Pile *pile, double impulses[CONTACTS])
{
    const Equations equations = equations_of(pile);
    for (int pushing = 0; pushing < 1 << CONTACTS; pushing++) {
        solve_for(equations, pushing, impulses);
        if (satisfies_every_contact(&equations, impulses))
            return;
    }
    ck_abort_msg("the contacts have no solution");
}

/* In the second round, the passes start from a wrong guess. */
START_TEST(the_passes_reach_the_direct_solution)
{
    Random random = {9};
    double error = 0;
    for (int trial = 0; trial < 300; trial++) {
        const Pile start = any_pile(&random);
        double exact[CONTACTS];
        solve_directly(&start, exact);
        for (int round = 0; round < 2; round++) {
            Pile pile = start;
            for (int i = 0; i < CONTACTS; i++)
                pile.contacts.items[i].impulse = (float)round * random_between(&random, 0, 5);
            warm_start_contacts(&pile.bodies, &pile.contacts);
            solve_contact_list(&pile.bodies, &pile.contacts, 5000, 1e-7f);
            for (int i = 0; i < CONTACTS; i++)
                error = worst(error, fabs(pile.contacts.items[i].impulse - exact[i]) / (1 + exact[i]));
        }
    }
    assert_within("own solver, impulses against a direct solve (%)", 100 * error, 0.05);
}

/* The earlier step was twice as long, and listed the contacts backward and the other way round. */
START_TEST(a_recalled_solution_needs_no_second_pass)
{
    Random random = {10};
    for (int trial = 0; trial < 100; trial++) {
        Pile pile = any_pile(&random);
        double exact[CONTACTS];
        solve_directly(&pile, exact);
        HkSolverContacts earlier = {.count = CONTACTS};
        for (int i = 0; i < CONTACTS; i++)
            earlier.items[CONTACTS - 1 - i] = (HkSolverContact){.a = pile.contacts.items[i].b,
                                                                .b = pile.contacts.items[i].a,
                                                                .impulse = (float)(2 * exact[i])};
        recall_impulses(&earlier, 2 * DT, &pile.contacts, DT);
        warm_start_contacts(&pile.bodies, &pile.contacts);
        ck_assert_int_eq(solve_contact_list(&pile.bodies, &pile.contacts, 100, 1e-4f), 1);
    }
}

/* ---- 9.4 ---- */

static HkBox any_box(Random *random)
{
    return (HkBox){any_vector(random, 1.5f), glms_vec3_adds(any_vector(random, 0.6f), 0.8f),
                   quat_get_rotation_matrix(any_orientation(random))};
}

static vec3s corner_of(const HkBox *box, int number)
{
    const vec3s signs = V(number & 1 ? 1 : -1, number & 2 ? 1 : -1, number & 4 ? 1 : -1);
    return glms_vec3_add(box->centre, glms_mat3_mulv(box->rotation, glms_vec3_mul(signs, box->half_size)));
}

static bool segment_meets_box(vec3s from, vec3s to, const HkBox *box)
{
    double enters = 0, leaves = 1;
    for (int i = 0; i < 3; i++) {
        const double start = glms_vec3_dot(glms_vec3_sub(from, box->centre), box->rotation.col[i]);
        const double travel = glms_vec3_dot(glms_vec3_sub(to, from), box->rotation.col[i]);
        const double one = (box->half_size.raw[i] - start) / travel,
                     other = (-box->half_size.raw[i] - start) / travel;
        enters = fmax(enters, fmin(one, other));
        leaves = fmin(leaves, fmax(one, other));
    }
    return enters <= leaves;
}

/* Two boxes meet exactly if an edge of one meets the other. This uses no shadows. */
static bool boxes_meet(const HkBox *a, const HkBox *b)
{
    for (int corner = 0; corner < 8; corner++)
        for (int bit = 1; bit < 8; bit *= 2)
            if (segment_meets_box(corner_of(a, corner), corner_of(a, corner ^ bit), b) ||
                segment_meets_box(corner_of(b, corner), corner_of(b, corner ^ bit), a))
                return true;
    return false;
}

static bool meets_after_moving(const HkBox *a, HkBox b, vec3s direction, float distance)
{
    b.centre = glms_vec3_muladds(direction, distance, b.centre);
    return boxes_meet(a, &b);
}

START_TEST(the_best_axis_is_the_shortest_way_out)
{
    const float slack = 1e-4f;
    Random random = {11};
    int apart = 0, by_edges = 0;
    for (int trial = 0; trial < 1000; trial++) {
        const HkBox a = any_box(&random), b = any_box(&random);
        const bool has_gap = find_gap_axis(&a, &b, 0, trial % 15) >= 0;
        ck_assert(has_gap != boxes_meet(&a, &b));
        apart += has_gap;
        const HkBestAxis best = find_best_axis(&a, &b, 1e-6f);
        if (best.overlap.depth < slack)
            continue;
        by_edges += best.index >= 6;
        ck_assert(!meets_after_moving(&a, b, best.overlap.normal, best.overlap.depth + slack));
        bool is_shortest = meets_after_moving(&a, b, best.overlap.normal, best.overlap.depth - slack);
        for (int i = 0; i < 100 && is_shortest; i++)
            is_shortest = meets_after_moving(&a, b, glms_vec3_normalize(any_vector(&random, 1)),
                                             best.overlap.depth - slack);
        ck_assert(is_shortest);
    }
    ck_assert(apart > 100 && apart < 900 && by_edges > 50);
}

/* ---- 9.5 ---- */

static bool share_a_stretch(const HkSweepBox *a, const HkSweepBox *b, int axis)
{
    return fmaxf(a->min.raw[axis], b->min.raw[axis]) <= fminf(a->max.raw[axis], b->max.raw[axis]);
}

static int times_listed(const HkSweepPairs *pairs, int a, int b)
{
    int count = 0;
    for (const HkSweepPair *pair = pairs->items; pair < pairs->items + pairs->count; pair++)
        count += (pair->a == a && pair->b == b) || (pair->a == b && pair->b == a);
    return count;
}

START_TEST(the_sweep_finds_what_trying_all_pairs_finds)
{
    Random random = {12};
    int found = 0;
    for (int trial = 0; trial < 300; trial++) {
        const int axis = trial % 3;
        HkSweepBoxes given = {.count = trial % 33};
        for (int i = 0; i < given.count; i++) {
            const vec3s corner = any_vector(&random, 4);
            given.items[i] =
                (HkSweepBox){100 - i, corner, glms_vec3_add(corner, glms_vec3_abs(any_vector(&random, 3)))};
        }
        HkSweepBoxes boxes = given;
        HkSweepPairs pairs;
        int swaps = sort_sweep_boxes(&boxes, axis), tests = sweep_and_prune(&boxes, axis, &pairs);
        int overlaps = 0, wrongly_listed = 0;
        for (const HkSweepBox *a = given.items; a < given.items + given.count; a++)
            for (const HkSweepBox *b = a + 1; b < given.items + given.count; b++) {
                const bool overlap =
                    share_a_stretch(a, b, 0) && share_a_stretch(a, b, 1) && share_a_stretch(a, b, 2);
                swaps -= a->min.raw[axis] > b->min.raw[axis];
                tests -= share_a_stretch(a, b, axis);
                overlaps += overlap;
                wrongly_listed += times_listed(&pairs, a->body, b->body) != overlap;
            }
        ck_assert_int_le(overlaps, HK_MAX_SWEEP_PAIRS);
        ck_assert(swaps == 0 && tests == 0 && wrongly_listed == 0 && overlaps == pairs.count);
        found += overlaps;
    }
    ck_assert_int_gt(found, 1000);
}

/* ---- Showing a loop of one's own ---- */

START_TEST(a_skipped_step_only_passes_time_and_clears_forces)
{
    HkWorld *world = new_world(HK_LAST_SHEET);
    const HkBodyId ball = add_ball(world, V(0, 0, 0), 2, (HkMaterial){0});
    const HkLinkId rope = hk_rope_new(add_pivot(world, V(0, 3, 0)), ball, 3);
    hk_body_apply_force(ball, V(5, 0, 0));
    ck_assert(hk_show_motion(ball, V(1, 2, 3), V(4, NAN, 6)) && hk_show_tension(rope, 7));
    hk_skip_step(world);
    ck_assert_double_eq_tol(hk_world_time(world), DT, 1e-9);
    ck_assert(glms_vec3_eqv(hk_body_position(ball), V(1, 2, 3)) && isnan(hk_body_velocity(ball).y));
    ck_assert(glms_vec3_eq(hk_body_force(ball), 0) && glms_vec3_eq(hk_body_state(ball).acceleration, 0));
    ck_assert_float_eq(hk_link_tension(rope), 7);
    hk_world_free(world);
}

START_TEST(only_bodies_and_ropes_that_exist_can_be_shown)
{
    HkWorld *world = hk_world_new(&answers, HK_LAST_SHEET);
    const HkBodyId pivot = add_pivot(world, V(0, 3, 0)),
                   ball = add_ball(world, V(0, 0, 0), 2, (HkMaterial){0});
    const HkLinkId rope = hk_rope_new(pivot, ball, 3);
    ck_assert(!hk_show_tension(hk_spring_new(pivot, ball, (HkSpring){3, 1, 0}), 1));
    ck_assert_ptr_nonnull(strstr(hk_world_last_message(world), "hk_rope_new"));
    hk_body_free(ball);
    ck_assert(!hk_show_motion(ball, V(0, 0, 0), V(0, 0, 0)) && !hk_show_tension(rope, 1));
    ck_assert(!hk_show_motion((HkBodyId){0}, V(0, 0, 0), V(0, 0, 0)) && !hk_show_tension((HkLinkId){0}, 1));
    hk_world_free(world);
}

SUITE(own_loop, a_small_worlds_pendulum_has_its_period, each_rope_of_a_chain_carries_the_weight_below_it,
      the_passes_reach_the_direct_solution, a_recalled_solution_needs_no_second_pass,
      the_best_axis_is_the_shortest_way_out, the_sweep_finds_what_trying_all_pairs_finds,
      a_skipped_step_only_passes_time_and_clears_forces, only_bodies_and_ropes_that_exist_can_be_shown)
