/* Task 12.5: the forces of a tetrahedron (worksheets/sheet12).
 * Look at scenes 146 and 147; check with `./hooke check 12.5`.
 *
 * A deformed tetrahedron stores energy, and pushes each corner in the direction in which that energy falls
 * fastest. We find that in two stages. The stress says how the energy changes with the deformation
 * gradient, and the rest shape says how the deformation gradient changes with each corner. */
#include <hooke/sheet12/hooks.h>

/* Return the energy in each cubic metre: one part for the strain, and one for the change in volume. */
float elastic_energy_density(const HkElasticity *elasticity, mat3s deformation, mat3s strain)
{
    HK_TODO();
    return 0.0f;
}

/* Return the slopes of that energy: one column for each column of the deformation gradient. Use the strain
 * that you are given. The tetrahedron may be flat, so do not invert anything. */
mat3s elastic_stress(const HkElasticity *elasticity, mat3s deformation, mat3s strain)
{
    HK_TODO();
    return glms_mat3_zero();
}

/* Return the force on each of the four corners. */
HkCornerForces tetrahedron_forces(const HkRestShape *rest, mat3s stress)
{
    HK_TODO();
    return (HkCornerForces){0};
}
