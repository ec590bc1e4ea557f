/* The public functions that read, change, push and hold single particles. */
#include "physics/arguments.h"
#include "physics/particles/soft_body.h"

/* Returns the soft body if it has that particle. Otherwise it refuses the call and returns NULL. */
static SoftBody *checked_owner(ApiCall call, HkSoftBodyId handle, int particle)
{
    SoftBody *soft = hk_checked_soft_body(call, handle);
    if (!soft || (particle >= 0 && particle < soft->particle_count))
        return soft;
    hk_refuse(call, "particle is %d; those of \"%s\" count from 0 to %d.", particle, soft->name,
              soft->particle_count - 1);
    return NULL;
}

/* Likewise, for calls that also take a vector. */
static SoftBody *owner_to_change(ApiCall call, HkSoftBodyId handle, int particle, const char *name,
                                 vec3s value)
{
    SoftBody *soft = checked_owner(call, handle, particle);
    return soft && hk_check_vector(call, name, value) ? soft : NULL;
}

int hk_soft_body_particle_count(HkSoftBodyId soft)
{
    const SoftBody *record = hk_checked_soft_body(API_CALL(soft.world), soft);
    return record ? record->particle_count : 0;
}

float hk_particle_mass(HkSoftBodyId soft, int particle)
{
    const SoftBody *record = checked_owner(API_CALL(soft.world), soft, particle);
    return record ? record->properties[particle].mass : 0.0f;
}

vec3s hk_particle_position(HkSoftBodyId soft, int particle)
{
    const SoftBody *record = checked_owner(API_CALL(soft.world), soft, particle);
    return record ? record->positions[particle] : glms_vec3_zero();
}

vec3s hk_particle_velocity(HkSoftBodyId soft, int particle)
{
    const SoftBody *record = checked_owner(API_CALL(soft.world), soft, particle);
    return record ? record->velocities[particle] : glms_vec3_zero();
}

bool hk_particle_set_position(HkSoftBodyId soft, int particle, vec3s position)
{
    SoftBody *record = owner_to_change(API_CALL(soft.world), soft, particle, "position", position);
    if (!record)
        return false;
    record->positions[particle] = position;
    if (record->properties[particle].hold == HOLD_PINNED)
        record->properties[particle].anchor = position;
    record->substance.last_dt = 0.0f; /* the jump is not a motion, so it must not be damped */
    return true;
}

bool hk_particle_set_velocity(HkSoftBodyId soft, int particle, vec3s velocity)
{
    SoftBody *record = owner_to_change(API_CALL(soft.world), soft, particle, "velocity", velocity);
    if (record)
        record->velocities[particle] = velocity;
    return record != NULL;
}

bool hk_particle_apply_force(HkSoftBodyId soft, int particle, vec3s force)
{
    SoftBody *record = owner_to_change(API_CALL(soft.world), soft, particle, "force", force);
    if (record)
        record->properties[particle].force = glms_vec3_add(record->properties[particle].force, force);
    return record != NULL;
}

static void hold_particle(SoftBody *soft, int particle, Hold hold, vec3s anchor)
{
    soft->properties[particle].hold = hold;
    soft->properties[particle].anchor = anchor;
}

bool hk_particle_pin(HkSoftBodyId soft, int particle)
{
    SoftBody *record = checked_owner(API_CALL(soft.world), soft, particle);
    if (record)
        hold_particle(record, particle, HOLD_PINNED, record->positions[particle]);
    return record != NULL;
}

bool hk_particle_move_pin(HkSoftBodyId soft, int particle, vec3s target)
{
    SoftBody *record = owner_to_change(API_CALL(soft.world), soft, particle, "target", target);
    if (record)
        hold_particle(record, particle, HOLD_PINNED, target);
    return record != NULL;
}

bool hk_particle_attach(HkSoftBodyId soft, int particle, HkBodyId body)
{
    ApiCall call = API_CALL(soft.world);
    SoftBody *record = checked_owner(call, soft, particle);
    const Body *holder = record ? hk_checked_body(call, "body", body) : NULL;
    if (!holder || !hk_check_between_steps(call))
        return false;
    if (body.world != soft.world)
        return hk_refuse(call,
                         "\"%s\" and body \"%s\" are in different worlds; they must be in the same one.",
                         record->name, holder->name);
    hold_particle(record, particle, HOLD_ATTACHED,
                  world_to_local(&holder->state, record->positions[particle]));
    record->properties[particle].holder = body;
    return true;
}

bool hk_particle_release(HkSoftBodyId soft, int particle)
{
    SoftBody *record = checked_owner(API_CALL(soft.world), soft, particle);
    if (record)
        record->properties[particle].hold = HOLD_NONE;
    return record != NULL;
}
