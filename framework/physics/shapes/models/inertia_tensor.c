/* Inertia tensors of shapes that have no formula of their own.
 *
 * The tensor is the matrix that turns a spin into an angular momentum. For any solid there are three axes at
 * right angles, its principal axes, in which that matrix is diagonal. The hooks of sheet 6 need those axes
 * and the three moments on the diagonal. */
#include "physics/shapes/models/model.h"

enum {
    JACOBI_SWEEPS = 6 /* each sweep roughly squares the error */
};

/* Adds `amount` times the matrix v v^T. */
static void add_outer_product(mat3s *tensor, float amount, vec3s v)
{
    for (int i = 0; i < 3; i++)
        tensor->col[i] = add_scaled(tensor->col[i], v, amount * v.raw[i]);
}

void hk_add_point_inertia(mat3s *tensor, float mass, vec3s offset)
{
    for (int i = 0; i < 3; i++)
        tensor->raw[i][i] += mass * glms_vec3_norm2(offset);
    add_outer_product(tensor, -mass, offset);
}

void hk_add_solid_inertia(mat3s *tensor, vec3s moments, const mat3s *axes)
{
    for (int i = 0; i < 3; i++)
        add_outer_product(tensor, moments.raw[i], axes->col[i]);
}

/* Turns two axes in their own plane, as little as possible, until a spin about one of them gives no momentum
 * about the other. Returns false if that was so already. */
static bool decouple(const mat3s *tensor, vec3s *u, vec3s *v)
{
    float about_u = glms_mat3_rmc(*u, *tensor, *u);
    float about_v = glms_mat3_rmc(*v, *tensor, *v);
    float coupling = glms_mat3_rmc(*u, *tensor, *v);
    if (!(fabsf(coupling) > 10.0f * ROUNDING_FRACTION * glm_max(about_u, about_v)))
        return false;
    float angle = 0.5f * atanf(2.0f * coupling / (about_u - about_v));
    vec3s old_u = *u;
    *u = add_scaled(glms_vec3_scale(old_u, cosf(angle)), *v, sinf(angle));
    *v = add_scaled(glms_vec3_scale(*v, cosf(angle)), old_u, -sinf(angle));
    return true;
}

/* Jacobi's method. Decoupling one pair of axes disturbs the other pairs, but less each time. */
void hk_find_principal_axes(HkModel *draft, mat3s tensor)
{
    vec3s *axes = draft->principal_axes.col;
    draft->principal_axes = glms_mat3_identity();
    for (int i = 0; i < 3 * JACOBI_SWEEPS; i++)
        draft->is_skewed |= decouple(&tensor, &axes[i % 3], &axes[(i + 1) % 3]);

    /* Rounding could leave nothing of a needle's smallest moment. */
    float least = ROUNDING_FRACTION * glms_mat3_trace(tensor);
    for (int i = 0; i < 3; i++)
        draft->moments.raw[i] = glm_max(glms_mat3_rmc(axes[i], tensor, axes[i]), least);
}
