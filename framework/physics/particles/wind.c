/* The force of the air on a soft body. It presses along the surface's normal, with the square of the speed at
 * which the air meets the surface. Nothing shelters anything else. */
#include "physics/arguments.h"
#include "physics/particles/soft_body.h"

/* Each particle gets a third of each of its triangles. */
static void share_out_surface(const SoftBody *soft)
{
    for (int i = 0; i < soft->particle_count; i++)
        soft->properties[i].area = glms_vec3_zero();
    for (int i = 0; i < soft->triangles.count; i += 3) {
        const int *corners = &soft->triangles.items[i];
        vec3s start = soft->positions[corners[0]];
        vec3s twice_area = glms_vec3_cross(glms_vec3_sub(soft->positions[corners[1]], start),
                                           glms_vec3_sub(soft->positions[corners[2]], start));
        for (int j = 0; j < 3; j++) {
            ParticleProperties *properties = &soft->properties[corners[j]];
            properties->area = add_scaled(properties->area, twice_area, 1.0f / 6.0f);
        }
    }
}

bool hk_soft_body_apply_wind(HkSoftBodyId soft, vec3s velocity)
{
    ApiCall call = API_CALL(soft.world);
    const SoftBody *record = hk_checked_soft_body(call, soft);
    if (!record || !hk_check_vector(call, "velocity", velocity))
        return false;
    if (record->triangles.count == 0)
        return hk_refuse(call, "\"%s\" has no surface for the wind to act on. Use hk_particle_apply_force.",
                         record->name);

    share_out_surface(record);
    for (int i = 0; i < record->particle_count; i++) {
        ParticleProperties *properties = &record->properties[i];
        vec3s normal = glms_vec3_normalize(properties->area);
        float speed = distance_along(record->velocities[i], velocity, normal);
        float drag = WIND_PRESSURE * glms_vec3_norm(properties->area) * fabsf(speed);
        /* However light it is, a particle must not overtake the air within one step. */
        drag = glm_min(drag, properties->mass / soft.world->settings.dt);
        properties->force = add_scaled(properties->force, normal, drag * speed);
    }
    return true;
}
