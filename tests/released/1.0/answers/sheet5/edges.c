/* Task 5.4: where two edges meet (worksheets/sheet5).
 * Look at scene 12; check with `./hooke check 5.4`.
 *
 * Two edges are not parallel. Set the contact's point_a and point_b to the point of each edge that
 * is nearest to the other edge. An edge has ends, and the point may be one of them. */
#include <hooke/hooks.h>

/* BEGIN ANSWER */
/* The point so many metres along the edge from its midpoint, or the end if that comes first. */
static vec3s point_along(const HkEdge *edge, float distance)
{
    float within = glm_clamp(distance, -edge->half_length, edge->half_length);
    return glms_vec3_add(edge->centre, glms_vec3_scale(edge->direction, within));
}

static vec3s nearest_point(const HkEdge *edge, vec3s point)
{
    return point_along(edge, glms_vec3_dot(glms_vec3_sub(point, edge->centre), edge->direction));
}
/* END ANSWER */

void closest_points_of_edges(const HkEdge *a, const HkEdge *b, HkContact *contact)
{
    /* BEGIN ANSWER */
    /* On endless lines, the shortest connection is at right angles to both. */
    vec3s a_to_b = glms_vec3_sub(b->centre, a->centre);
    vec3s across_both = glms_vec3_cross(a->direction, b->direction);
    float along_a =
        glms_vec3_dot(glms_vec3_cross(a_to_b, b->direction), across_both) / glms_vec3_norm2(across_both);

    /* An end may stop either point short, and then the other must follow. */
    contact->point_b = nearest_point(b, point_along(a, along_a));
    contact->point_a = nearest_point(a, contact->point_b);
    /* STUB
    HK_TODO();
    END ANSWER */
}
