/* Task 8.1 by projecting on the plane's normal. */
#include <hooke/hooks.h>

void hold_in_plane(HkBody *body)
{
    const vec3s normal = {{0, 0, 1}};
    body->position = glms_vec3_muladds(normal, -glms_vec3_dot(body->position, normal), body->position);
    body->velocity = glms_vec3_muladds(normal, -glms_vec3_dot(body->velocity, normal), body->velocity);
    body->angular_velocity = glms_vec3_scale(normal, glms_vec3_dot(body->angular_velocity, normal));
}
