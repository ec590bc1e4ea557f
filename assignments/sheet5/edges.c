/* Task 5.4: where two edges meet (worksheets/sheet5).
 * Look at scene 12; check with `./hooke check 5.4`.
 *
 * Two edges are not parallel. Set the contact's point_a and point_b to the point of each edge that
 * is nearest to the other edge. An edge has ends, and the point may be one of them. */
#include <hooke/hooks.h>

void closest_points_of_edges(const HkEdge *a, const HkEdge *b, HkContact *contact)
{
    HK_TODO();
}
