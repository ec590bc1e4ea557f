/* Task 12.4: deformation and strain (worksheets/sheet12).
 * Look at scene 145; check with `./hooke check 12.4`.
 *
 * However its four corners have moved, one matrix takes all the edges of a tetrahedron at rest to its edges
 * now. That matrix also contains any turn of the whole tetrahedron. The strain leaves the turn out, and keeps
 * only the stretching and shearing. */
#include <hooke/sheet12/hooks.h>

/* Return the inverse of the matrix whose columns lead from corner 0 to corners 1, 2 and 3. */
mat3s inverse_rest_edges(const HkTetrahedron *at_rest)
{
    HK_TODO();
    return glms_mat3_zero();
}

/* Return the matrix that takes each edge at rest to the same edge now. */
mat3s deformation_gradient(const HkRestShape *rest, const HkTetrahedron *now)
{
    HK_TODO();
    return glms_mat3_identity();
}

/* Return the Green strain. It is zero for any deformation that only turns. */
mat3s green_strain(mat3s deformation)
{
    HK_TODO();
    return glms_mat3_zero();
}
