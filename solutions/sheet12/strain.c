/* Task 12.4: deformation and strain (worksheets/sheet12).
 * Check with `./hooke check 12.4`.
 *
 * However its four corners have moved, one matrix takes all the edges of a tetrahedron at rest to its edges
 * now. That matrix also contains any turn of the whole tetrahedron. The strain leaves the turn out, and keeps
 * only the stretching and shearing. */
#include <hooke/sheet12/hooks.h>

/* BEGIN ANSWER */
static mat3s edge_matrix(const HkTetrahedron *tetrahedron)
{
    mat3s edges;
    for (int i = 0; i < 3; i++)
        edges.col[i] = glms_vec3_sub(tetrahedron->corners[i + 1], tetrahedron->corners[0]);
    return edges;
}
/* END ANSWER */

/* Return the inverse of the matrix whose columns lead from corner 0 to corners 1, 2 and 3. */
mat3s inverse_rest_edges(const HkTetrahedron *at_rest)
{
    /* BEGIN ANSWER */
    return glms_mat3_inv(edge_matrix(at_rest));
    /* STUB
    HK_TODO();
    return glms_mat3_zero();
    END ANSWER */
}

/* Return the matrix that takes each edge at rest to the same edge now. */
mat3s deformation_gradient(const HkRestShape *rest, const HkTetrahedron *now)
{
    /* BEGIN ANSWER */
    /* Read from the right: express a vector in the edges at rest, and rebuild it from the edges now. */
    return glms_mat3_mul(edge_matrix(now), rest->inverse_edges);
    /* STUB
    HK_TODO();
    return glms_mat3_identity();
    END ANSWER */
}

/* Return the Green strain. It is zero for any deformation that only turns. */
mat3s green_strain(mat3s deformation)
{
    /* BEGIN ANSWER */
    /* Column i is what has become of axis i. At rest, an axis times itself is 1, and times another is 0. */
    mat3s strain;
    for (int i = 0; i < 3; i++) {
        for (int j = 0; j < 3; j++) {
            float at_rest = i == j ? 1.0f : 0.0f;
            strain.raw[i][j] = 0.5f * (glms_vec3_dot(deformation.col[i], deformation.col[j]) - at_rest);
        }
    }
    return strain;
    /* STUB
    HK_TODO();
    return glms_mat3_zero();
    END ANSWER */
}
