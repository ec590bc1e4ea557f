/* Box against box, compared with brute force that knows nothing of the hooks' fifteen axes: the overlap of
 * two boxes is how deep the origin lies in the hull of the 64 differences of their corners. */
#include "rig.h"

#include "physics/collision/shape_pairs.h"
#include "physics/tuning.h"

enum {
    CORNERS = 8,
    EDGE_DIRECTIONS = 6
};

static vec3s corner_of(const HkBox *box, int number)
{
    vec3s signs = V(number & 1 ? 1 : -1, number & 2 ? 1 : -1, number & 4 ? 1 : -1);
    return glms_vec3_add(box->centre, glms_mat3_mulv(box->rotation, glms_vec3_mul(signs, box->half_size)));
}

/* How far b must move along `direction` to clear a. */
static double depth_along(const HkBox *a, const HkBox *b, vec3s direction)
{
    double depth = -INFINITY;
    for (int i = 0; i < CORNERS * CORNERS; i++)
        depth = worst(depth, distance_along(corner_of(b, i % CORNERS), corner_of(a, i / CORNERS), direction));
    return depth;
}

/* Each face of that hull is spanned by two edges of the boxes. Random directions double-check that. */
static double least_depth(const HkBox *a, const HkBox *b, Random *random)
{
    vec3s edges[EDGE_DIRECTIONS];
    for (int i = 0; i < 3; i++) {
        edges[i] = glms_vec3_sub(corner_of(a, 1 << i), corner_of(a, 0));
        edges[i + 3] = glms_vec3_sub(corner_of(b, 1 << i), corner_of(b, 0));
    }
    double least = INFINITY;
    for (int i = 0; i < EDGE_DIRECTIONS * EDGE_DIRECTIONS; i++) {
        vec3s across = glms_vec3_cross(edges[i / EDGE_DIRECTIONS], edges[i % EDGE_DIRECTIONS]);
        if (!is_zero(across))
            least = fmin(least, depth_along(a, b, unit_vector(across)));
    }
    for (int i = 0; least > 0 && i < 20; i++)
        least = fmin(least, depth_along(a, b, unit_vector(any_vector(random, 1))));
    return least;
}

static float distance_to_box(const HkBox *box, vec3s point)
{
    vec3s local = glms_vec3_abs(into_axes(&box->rotation, glms_vec3_sub(point, box->centre)));
    return glms_vec3_max(glms_vec3_sub(local, box->half_size));
}

static HkBox any_box(Random *random, vec3s centre)
{
    vec3s half_size = glms_vec3_adds(any_vector(random, 0.4f), 0.6f);
    return (HkBox){centre, half_size, quat_get_rotation_matrix(any_orientation(random))};
}

/* A third of the pairs each: in general position, with one pair of parallel edges, and with all parallel. */
static void any_pair(Random *random, int trial, HkBox *a, HkBox *b)
{
    *a = any_box(random, any_vector(random, 3));
    *b = any_box(random, glms_vec3_add(a->centre, any_vector(random, 1.4f)));
    if (trial % 3 == 0)
        return;
    HkQuat turn;
    quat_set_rotation(&turn, GLMS_ZUP,
                      trial % 3 == 1 ? random_between(random, 0, 3) : GLM_PI_2f * (float)(trial % 4));
    b->rotation = glms_mat3_mul(a->rotation, quat_get_rotation_matrix(turn));
}

typedef struct Errors {
    double depth;
    double points;
    int overlapping;
} Errors;

/* Returns the contact's normal, or zero where there is none. */
static vec3s compare(const HkBox *a, const HkBox *b, float margin, Random *random, Errors *errors)
{
    double expected = least_depth(a, b, random);
    HkManifold found;
    hk_collide_boxes(&answers, a, b, &(CollisionQuery){.margin = margin, .scale = 1, .separating_axis = -1},
                     &found);
    if (fabs(expected + margin) > 1e-5)
        ck_assert_msg((found.count > 0) == (expected > -margin), "%d contacts at depth %g", found.count,
                      expected);
    if (found.count == 0)
        return V(0, 0, 0);

    errors->overlapping++;
    vec3s normal = found.contacts[0].normal;
    errors->depth = worst(errors->depth, fabs(depth_along(a, b, normal) - expected));
    for (int i = 0; expected < 0.05 && i < found.count; i++) {
        const HkContact *contact = &found.contacts[i];
        errors->points = worst(errors->points, fabsf(distance_to_box(a, contact->point_a)));
        errors->points = worst(errors->points, fabsf(distance_to_box(b, contact->point_b)));
        errors->points =
            worst(errors->points,
                  fabsf(distance_along(contact->point_b, contact->point_a, normal) - contact->depth));
    }
    return normal;
}

START_TEST(box_box_agrees_with_brute_force)
{
    Random random = {5};
    Errors errors = {0};
    for (int trial = 0; trial < 6000; trial++) {
        HkBox a;
        HkBox b;
        any_pair(&random, trial, &a, &b);
        vec3s normal = compare(&a, &b, 0, &random, &errors);
        if (is_zero(normal))
            continue;
        /* Move b until they just touch, which a margin must catch, and then until they are clear. */
        b.centre = add_scaled(b.centre, normal, (float)depth_along(&a, &b, normal));
        if (least_depth(&a, &b, &random) > -1e-5)
            ck_assert(!is_zero(compare(&a, &b, CONTACT_MARGIN, &random, &errors)));
        b.centre = add_scaled(b.centre, normal, 1e-3f);
        ck_assert(is_zero(compare(&a, &b, 0, &random, &errors)));
    }
    ck_assert_int_gt(errors.overlapping, 4000);
    assert_within("box-box: mm by which the chosen axis is deeper than the best", 1000 * errors.depth, 2.01);
    assert_within("box-box: mm from a contact point to its box's surface", 1000 * errors.points, 0.2);
}
END_TEST

START_TEST(whichever_axis_is_tried_first_the_result_is_nearly_the_best)
{
    Random random = {11};
    double error = 0;
    int kept = 0;
    for (int trial = 0; trial < 3000; trial++) {
        HkBox a;
        HkBox b;
        any_pair(&random, trial, &a, &b);
        HkManifold found;
        CollisionQuery fresh = {.margin = CONTACT_MARGIN, .scale = 1, .separating_axis = -1};
        hk_collide_boxes(&answers, &a, &b, &fresh, &found);
        b.centre = add_scaled(b.centre, fresh.overlap.normal,
                              fresh.overlap.depth + random_between(&random, -0.01f, 0.01f));
        double expected = least_depth(&a, &b, &random);
        for (int axis = 0; expected > -0.5f * CONTACT_MARGIN && axis < 15; axis++) {
            CollisionQuery query = {.margin = CONTACT_MARGIN, .scale = 1, .separating_axis = axis};
            hk_collide_boxes(&answers, &a, &b, &query, &found);
            error = worst(error, fabs(depth_along(&a, &b, query.overlap.normal) - expected));
            kept += query.separating_axis == axis;
        }
    }
    ck_assert_int_gt(kept, 2000);
    assert_within("box-box: mm by which a kept axis is deeper than the best", 1000 * error, 5);
}
END_TEST

START_TEST(cubes_that_touch_exactly_have_contacts_of_depth_zero)
{
    HkBox a = {V(0, 0, 0), V(1, 1, 1), glms_mat3_identity()};
    /* Face to face, edge to edge and corner to corner, on every side. */
    for (int side = 0; side < 27; side++) {
        int steps[3] = {side % 3 - 1, side / 3 % 3 - 1, side / 9 - 1};
        HkBox b = a;
        b.centre = V(2 * steps[0], 2 * steps[1], 2 * steps[2]);
        HkManifold found;
        hk_collide_boxes(&answers, &a, &b, &(CollisionQuery){.scale = 1, .separating_axis = -1}, &found);
        ck_assert_int_gt(found.count, 0);
        for (int i = 0; i < found.count; i++)
            ck_assert_float_eq(found.contacts[i].depth, is_zero(b.centre) ? 2 : 0);
    }
}
END_TEST

static vec3s along_edge(const HkEdge *edge, int step, int steps)
{
    return add_scaled(edge->centre, edge->direction,
                      edge->half_length * (2 * (float)step / (float)steps - 1));
}

START_TEST(no_points_of_two_edges_are_closer_than_the_hooks)
{
    enum {
        STEPS = 60
    };
    Random random = {9};
    for (int trial = 0; trial < 300; trial++) {
        HkEdge edges[2];
        for (int i = 0; i < 2; i++) {
            edges[i].centre = any_vector(&random, 1);
            edges[i].direction = unit_vector(any_vector(&random, 1));
            edges[i].half_length = random_between(&random, 0.2f, 2);
        }
        HkContact contact = {0};
        closest_points_of_edges(&edges[0], &edges[1], &contact);
        float least = INFINITY;
        for (int i = 0; i <= STEPS; i++) {
            for (int j = 0; j <= STEPS; j++)
                least = fminf(least, glms_vec3_distance(along_edge(&edges[0], i, STEPS),
                                                        along_edge(&edges[1], j, STEPS)));
        }
        float distance = glms_vec3_distance(contact.point_a, contact.point_b);
        ck_assert_float_le(distance, least + 1e-5f);
        ck_assert_float_ge(distance, least - 4.0f / STEPS);
    }
}
END_TEST

SUITE(boxes, whichever_axis_is_tried_first_the_result_is_nearly_the_best, box_box_agrees_with_brute_force,
      cubes_that_touch_exactly_have_contacts_of_depth_zero, no_points_of_two_edges_are_closer_than_the_hooks)
