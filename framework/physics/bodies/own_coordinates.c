/* A body's own coordinates, as the user sees them and as the engine does.
 *
 * The user describes a hull or a compound around any origin that is convenient, such as the foot of a table,
 * and places the body by that origin. The engine and the hooks work with the centre of mass. The public
 * functions convert between the two with these helpers. For any other shape they are the same point. */
#include "physics/bodies/body.h"
#include "physics/shapes/models/model.h"

/* m, in world axes. */
static vec3s origin_to_centre(const Body *body)
{
    return glms_mat3_mulv(body->state.rotation, body->shape.model->centre);
}

vec3s hk_from_centre(const Body *body, vec3s point)
{
    return body->shape.model ? glms_vec3_sub(point, body->shape.model->centre) : point;
}

vec3s hk_origin_of(const Body *body)
{
    vec3s centre = body->state.position;
    return body->shape.model ? glms_vec3_sub(centre, origin_to_centre(body)) : centre;
}

vec3s hk_centre_for(const Body *body, vec3s origin)
{
    return body->shape.model ? glms_vec3_add(origin, origin_to_centre(body)) : origin;
}
