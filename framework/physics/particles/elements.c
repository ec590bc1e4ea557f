/* The finite elements of a solid: their forces, their energy, and the limit that they set on the substep.
 *
 * The forces are explicit: they come from where the corners are at the start of the substep. So the solid is
 * stable only if the substep is short enough for its fastest vibration. For a vibration with the angular
 * frequency w that is damped by the rate r, the substep dt must satisfy
 *     (w dt)^2 + 2 r dt <= 4.
 * No solid vibrates faster than its worst element would on its own, which gives the bounds
 *     w^2 <= 4 (lambda + 2 mu) S / density    and    r <= 8 viscosity S / density.
 * S is the element's sensitivity: the sum of 1 / height^2 over its four heights. A small or flat element has
 * a large one, since the least movement of a corner strains it. */
#include "physics/particles/soft_body.h"

float hk_signed_volume(const HkTetrahedron *tetrahedron)
{
    const vec3s *at = tetrahedron->corners;
    vec3s base = glms_vec3_cross(glms_vec3_sub(at[1], at[0]), glms_vec3_sub(at[2], at[0]));
    return distance_along(at[0], at[3], base) / 6.0f;
}

static float sensitivity_of(const HkTetrahedron *tetrahedron, float volume)
{
    const vec3s *at = tetrahedron->corners;
    float sum = 0.0f;
    for (int i = 0; i < 4; i++) {
        vec3s side = glms_vec3_sub(at[(i + 1) % 4], at[i]);
        float area = 0.5f * glms_vec3_norm(glms_vec3_cross(side, glms_vec3_sub(at[(i + 2) % 4], at[i])));
        float height = 3.0f * volume / area;
        sum += 1.0f / (height * height);
    }
    return sum;
}

void hk_add_element(const HkWorld *world, SoftBody *soft, const int corners[4])
{
    HkTetrahedron at_rest = tetrahedron_of(soft, corners);
    float volume = fabsf(hk_signed_volume(&at_rest));
    Element element = {.corners = {corners[0], corners[1], corners[2], corners[3]},
                       .rest = {world->soft_bodies.hooks.inverse_rest_edges(&at_rest), volume},
                       .sensitivity = sensitivity_of(&at_rest, volume)};
    soft->elements.items[soft->elements.count++] = element;
    soft->substance.max_sensitivity = glm_max(soft->substance.max_sensitivity, element.sensitivity);
    for (int i = 0; i < 4; i++)
        soft->properties[corners[i]].mass += 0.25f * soft->substance.density * volume;
}

/* ---- Stability ---- */

/* A substep of dt uses up the fraction (squared dt^2 + linear dt) S of an element's stability limit. */
typedef struct StabilityTerms {
    float squared; /* m^2/s^2 */
    float linear;  /* m^2/s */
} StabilityTerms;

/* The viscosity is mu times the damping time, to which one substep is added; see damped_strain(). */
static StabilityTerms stability_terms(const Substance *substance)
{
    const HkElasticity *elasticity = &substance->elasticity;
    return (StabilityTerms){(elasticity->lambda + 6.0f * elasticity->mu) / substance->density,
                            4.0f * elasticity->mu * substance->damping_time / substance->density};
}

float hk_stability_used(const Substance *substance, float dt)
{
    StabilityTerms terms = stability_terms(substance);
    return (terms.squared * dt + terms.linear) * dt * substance->max_sensitivity;
}

float hk_stable_substep(const Substance *substance, float stiffening)
{
    StabilityTerms terms = stability_terms(substance);
    float allowed = STABILITY_SAFETY / (stiffening * substance->max_sensitivity);
    return 2.0f * allowed /
           (terms.linear + sqrtf(terms.linear * terms.linear + 4.0f * terms.squared * allowed));
}

/* An estimate of how many times stiffer than at rest an element is. That grows with the fourth power of its
 * longest stretch, whose square is at most 1 plus twice the size of the strain. */
static float stiffening_of(const mat3s *strain)
{
    float size = sqrtf(glms_vec3_norm2(strain->col[0]) + glms_vec3_norm2(strain->col[1]) +
                       glms_vec3_norm2(strain->col[2]));
    return (1.0f + 2.0f * size) * (1.0f + 2.0f * size);
}

/* ---- Forces ---- */

/* A viscous (Kelvin-Voigt) solid pushes back as if it had the strain that it will reach after its damping
 * time. `lead` is that time, in units of the time since the last strain. Turning and flying change no strain,
 * so they are not slowed. */
static mat3s damped_strain(const mat3s *strain, const mat3s *last, float lead)
{
    mat3s result;
    for (int i = 0; i < 3; i++)
        result.col[i] = add_scaled(strain->col[i], glms_vec3_sub(strain->col[i], last->col[i]), lead);
    return result;
}

void hk_apply_elastic_forces(const HkWorld *world, SoftBody *soft, float dt)
{
    if (soft->elements.count == 0)
        return;
    const HkParticleHooks *hooks = &world->soft_bodies.hooks;
    Substance *substance = &soft->substance;
    float limit_used = hk_stability_used(substance, dt) / substance->max_sensitivity;
    /* Even a solid without damping gets one substep's worth, which stops single cells from ringing. */
    float lead = substance->last_dt > 0.0f ? (substance->damping_time + dt) / substance->last_dt : 0.0f;
    float most_stiffening = 1.0f;

    for (int i = 0; i < soft->elements.count; i++) {
        Element *element = &soft->elements.items[i];
        HkTetrahedron now;
        for (int j = 0; j < 4; j++)
            now.corners[j] = soft->particles[element->corners[j]].position;
        mat3s deformation = hooks->deformation_gradient(&element->rest, &now);
        mat3s strain = hooks->green_strain(deformation);
        mat3s stress = hooks->elastic_stress(&substance->elasticity, deformation,
                                             damped_strain(&strain, &element->last_strain, lead));
        HkCornerForces result = hooks->tetrahedron_forces(&element->rest, stress);
        element->last_strain = strain;

        /* An element that has become too stiff for this substep is softened, so that it cannot blow up. */
        float stiffening = stiffening_of(&strain);
        float softening = glm_max(stiffening * limit_used * element->sensitivity, 1.0f);
        most_stiffening = glm_max(stiffening, most_stiffening);
        float scale = dt * dt / softening;
        for (int j = 0; j < 4; j++) {
            HkParticle *particle = &soft->particles[element->corners[j]];
            particle->displacement =
                add_scaled(particle->displacement, result.forces[j], particle->inverse_mass * scale);
        }
    }
    substance->stiffening = glm_min(most_stiffening, MAX_STIFFENING);
    substance->last_dt = dt;
}

double hk_elastic_energy(const HkWorld *world, const SoftBody *soft)
{
    const HkParticleHooks *hooks = &world->soft_bodies.hooks;
    double energy = 0.0;
    for (int i = 0; i < soft->elements.count; i++) {
        const Element *element = &soft->elements.items[i];
        HkTetrahedron now = tetrahedron_of(soft, element->corners);
        mat3s deformation = hooks->deformation_gradient(&element->rest, &now);
        float density = hooks->elastic_energy_density(&soft->substance.elasticity, deformation,
                                                      hooks->green_strain(deformation));
        energy += (double)(density * element->rest.volume);
    }
    return energy;
}
