/* Makes boxes for cases, and converts points to and from the axes of a box. */
#include "checker/cases/boxes.h"

#include "checker/cases/laws.h"

HkBox box_at(vec3s centre, vec3s half_size)
{
    return (HkBox){centre, half_size, glms_mat3_identity()};
}

mat3s turn_by_hand(void)
{
    return (mat3s){.col = {xyz(0.6f, 0.8f, 0), xyz(-0.8f, 0.6f, 0), xyz(0, 0, 1)}};
}

HkBox dice_box(Dice *dice, float size)
{
    HkBox box = {.centre = dice_place(dice, size)};
    box.rotation = dice_rotation(dice);
    for (int i = 0; i < 3; i++)
        box.half_size.raw[i] = dice_size(dice, size / 3, size * 3);
    return box;
}

/* The matrix whose columns lead from the box's centre to the middles of three of its faces. */
static mat3s half_sides_of(const HkBox *box)
{
    mat3s sides = box->rotation;
    for (int i = 0; i < 3; i++)
        sides.col[i] = glms_vec3_scale(sides.col[i], box->half_size.raw[i]);
    return sides;
}

vec3s place_by_box(const HkBox *box, vec3s half_sides)
{
    return moved(box->centre, glms_mat3_mulv(half_sides_of(box), half_sides), 1);
}

vec3s half_sides_from_centre(const HkBox *box, vec3s point)
{
    return glms_vec3_abs(glms_mat3_mulv(glms_mat3_inv(half_sides_of(box)), moved(point, box->centre, -1)));
}

bool lies_on_box(const HkBox *box, vec3s point)
{
    return is_near(glms_vec3_max(half_sides_from_centre(box, point)), 1, 1);
}
