/* The cases and laws that task 3.4 (Quaternions) is checked with. */
#include "checker/cases/checks.h"

static const HkQuat ONE = {0, 0, 0, 1};
static const HkQuat I = {1, 0, 0, 0};
static const HkQuat J = {0, 1, 0, 0};
static const HkQuat K = {0, 0, 1, 0};

static const char *const FORBIDDEN_PREFIXES[] = {
    "glms_quat",        "glm_quat",        "glmc_quat",  "glms_rotate", "glm_rotate",
    "glms_vec3_rotate", "glm_vec3_rotate", "glms_euler", "glm_euler",   "glms_mat3_quat",
    "glm_mat3_quat",    "glm_mat4_quat",   NULL};

/* ---- quat_set_rotation ---- */

static void turn_examples(Cases *cases)
{
    typedef QuatSetRotationCall Call;
    EXAMPLE(cases, "This should be the quarter turn about z.",
            (Call){.axis = xyz(0, 0, 1), .angle = GLM_PI_2f});
    EXAMPLE(cases, "An angle of 0 should be no rotation.", (Call){.axis = xyz(1, 0, 0)});
    EXAMPLE(cases, "A negative angle should turn the other way.",
            (Call){.axis = xyz(0, 1, 0), .angle = -GLM_PIf / 3});
    EXAMPLE(cases, "An axis may be oblique.", (Call){.axis = xyz(0.48f, 0.6f, 0.64f), .angle = 2});
    EXAMPLE(cases, "An angle may be more than a half turn.", (Call){.axis = xyz(0, 0, 1), .angle = 4});
    EXAMPLE(cases, "An angle may be more than a full turn.", (Call){.axis = xyz(0, 0, 1), .angle = 7});
    EXAMPLE(cases, "Nearly a half turn should not be rounded to one.",
            (Call){.axis = xyz(0, 0, 1), .angle = 3.141f});
    EXAMPLE(cases, "Even a very small angle should give a turn.",
            (Call){.axis = xyz(0, 0, 1), .angle = 5e-5f});
}

static void draw_turn(Dice *dice, QuatSetRotationCall *call)
{
    call->axis = dice_direction(dice);
    call->angle =
        dice_chance(dice, 0.5f) ? dice_between(dice, -7, 7) : dice_sign(dice) * dice_size(dice, 1e-4f, 50);
}

static void align_turn(const QuatSetRotationCall *given, const QuatSetRotationCall *expected,
                       QuatSetRotationCall *got)
{
    (void)given;
    align_quat(expected->q, &got->q);
}

static bool turn_is_unit(const QuatSetRotationCall *given, const QuatSetRotationCall *got)
{
    (void)given;
    return is_near(quat_length(got->q), 1, 1);
}

HOOK_CHECKS(quat_set_rotation, .rule = "q should be the turn by this angle about this axis.",
            .examples = turn_examples, .draw = draw_turn, .align = align_turn,
            .laws = {{turn_is_unit, "A rotation's quaternion should have length 1."}},
            .forbidden = FORBIDDEN_PREFIXES,
            .why_forbidden =
                "That is one of cglm's own quaternion and rotation functions, and this task is to "
                "write them yourself. Its vector functions, such as dot and cross, are fine.");

/* ---- quat_get_rotation_matrix ---- */

static void matrix_examples(Cases *cases)
{
    typedef QuatGetRotationMatrixCall Call;
    EXAMPLE(cases, "A turn by 0 degrees should give the identity matrix.", (Call){.q = ONE});
    EXAMPLE(cases, "A quarter turn about z should take x to +y.",
            (Call){.q = {0, 0, GLM_SQRT1_2f, GLM_SQRT1_2f}});
    EXAMPLE(cases, "A half turn about x should reverse y and z.", (Call){.q = I});
    EXAMPLE(cases, "A third of a turn about (1, 1, 1) should take x to y, y to z and z to x.",
            (Call){.q = {0.5f, 0.5f, 0.5f, 0.5f}});
    EXAMPLE(cases, "q and -q should give the same matrix.", (Call){.q = {-0.5f, -0.5f, -0.5f, -0.5f}});
    EXAMPLE(cases, "The conjugate should turn the other way.", (Call){.q = {0.5f, 0.5f, 0.5f, -0.5f}});
    EXAMPLE(cases, "A slight turn should not be rounded to no turn.", (Call){.q = {0, 0, 0.01f, 0.99995f}});
}

static void draw_matrix(Dice *dice, QuatGetRotationMatrixCall *call)
{
    call->q = dice_orientation(dice);
    if (dice_chance(dice, 0.2f)) {
        QuatSetRotationCall slight = {.axis = dice_direction(dice)};
        slight.angle = dice_size(dice, 0.02f, 0.5f);
        ASK_SOLUTION(dice, quat_set_rotation, &slight);
        call->q = slight.q;
    }
}

static bool is_orthonormal(const QuatGetRotationMatrixCall *given, const QuatGetRotationMatrixCall *got)
{
    (void)given;
    const vec3s *axes = got->result.col;
    return has_length_one(axes[0]) && has_length_one(axes[1]) && has_length_one(axes[2]) &&
           vector_is_near(glms_vec3_cross(axes[0], axes[1]), axes[2], 1);
}

static bool keeps_its_axis(const QuatGetRotationMatrixCall *given, const QuatGetRotationMatrixCall *got)
{
    const vec3s axis = xyz(given->q.x, given->q.y, given->q.z);
    return vector_is_near(glms_mat3_mulv(got->result, axis), axis, 1);
}

HOOK_CHECKS(quat_get_rotation_matrix, .rule = "The matrix should turn every vector as q does.",
            .examples = matrix_examples, .draw = draw_matrix,
            .laws = {{is_orthonormal,
                      "A rotation matrix is orthonormal: its columns should be right-handed unit axes."},
                     {keeps_its_axis, "A turn should leave its own axis where it is."}});

/* ---- quat_multiply and quat_multiply_assign ---- */

typedef struct Factors {
    const char *sentence;
    HkQuat left, right;
} Factors;

/* Both hooks are checked with the same examples. `add` wraps one in the call struct of its hook. */
static void add_products(Cases *cases, void (*add)(Cases *cases, Factors factors))
{
    add(cases, (Factors){"i times j should be k.", I, J});
    add(cases, (Factors){"j times k should be i.", J, K});
    add(cases, (Factors){"k times i should be j.", K, I});
    add(cases, (Factors){"j times i should be -k.", J, I});
    add(cases, (Factors){"i times i should be -1.", I, I});
    add(cases,
        (Factors){"2 times 3 should be 6: the product does not normalise.", {0, 0, 0, 2}, {0, 0, 0, 3}});
    add(cases, (Factors){"Multiplying by 1 should change nothing.", {1, 2, 3, 4}, ONE});
    add(cases,
        (Factors){"A factor whose real part is 1 should still count in full.", {1, 0, 0, 1}, {0, 1, 0, 1}});
    add(cases, (Factors){"Multiplying by 0 should give 0.", {1, 2, 3, 4}, {0, 0, 0, 0}});
    add(cases, (Factors){"Each component of one factor should be multiplied by each of the other.",
                         {1, 2, 3, 4},
                         {5, 6, 7, 8}});
}

static HkQuat draw_factor(Dice *dice)
{
    const HkQuat q = dice_orientation(dice);
    const float length = dice_chance(dice, 0.3f) ? 1 : dice_size(dice, 1e-4f, 1e4f);
    return (HkQuat){length * q.x, length * q.y, length * q.z, length * q.w};
}

static const char LENGTHS_MULTIPLY[] = "A product's length should be the product of the two lengths.";

static bool lengths_multiply(HkQuat left, HkQuat right, HkQuat product)
{
    const float length = quat_length(left) * quat_length(right);
    return is_near(quat_length(product), length, length);
}

static void add_product(Cases *cases, Factors factors)
{
    EXAMPLE(cases, factors.sentence, (QuatMultiplyCall){.a = factors.left, .b = factors.right});
}

static void product_examples(Cases *cases)
{
    add_products(cases, add_product);
}

static void draw_product(Dice *dice, QuatMultiplyCall *call)
{
    call->a = draw_factor(dice);
    call->b = draw_factor(dice);
}

static bool product_has_length(const QuatMultiplyCall *given, const QuatMultiplyCall *got)
{
    return lengths_multiply(given->a, given->b, got->result);
}

HOOK_CHECKS(quat_multiply, .rule = "The result should be Hamilton's product a * b, at any scale.",
            .examples = product_examples, .draw = draw_product,
            .laws = {{product_has_length, LENGTHS_MULTIPLY}});

static void add_assignment(Cases *cases, Factors factors)
{
    EXAMPLE(cases, factors.sentence, (QuatMultiplyAssignCall){.q = factors.left, .r = factors.right});
}

static void assignment_examples(Cases *cases)
{
    add_products(cases, add_assignment);
}

static void draw_assignment(Dice *dice, QuatMultiplyAssignCall *call)
{
    call->q = draw_factor(dice);
    call->r = draw_factor(dice);
}

static bool assignment_has_length(const QuatMultiplyAssignCall *given, const QuatMultiplyAssignCall *got)
{
    return lengths_multiply(given->q, given->r, got->q);
}

HOOK_CHECKS(quat_multiply_assign, .rule = "q should become Hamilton's product q * r, at any scale.",
            .examples = assignment_examples, .draw = draw_assignment,
            .laws = {{assignment_has_length, LENGTHS_MULTIPLY}});
