/* The table of the hooks of sheets 1 to 8. The engine calls them only through this table, so any set of
 * answers can be plugged in.
 *
 * Every game links all the hooks that are listed here, so a longer table would break existing games. Declare
 * a new hook in a header of its own instead, below worksheets/include/hooke/. */
#ifndef HOOKE_HOOK_TABLE_H
#define HOOKE_HOOK_TABLE_H

#include <hooke/hooks.h>

/* The last sheet whose hooks are in this table. It stays 8 when a course has more sheets. */
#define HK_LAST_SHEET 8

/* Expands X(sheet, name) for every hook, in the order of the course. */
#define HK_HOOK_TABLE(X)             \
    X(1, integrate_position)         \
    X(1, integrate_velocity)         \
    X(1, apply_force)                \
    X(2, collide_sphere_sphere)      \
    X(2, collide_plane_sphere)       \
    X(2, resolve_interpenetration)   \
    X(3, spring_update_acceleration) \
    X(3, apply_collision_impulse)    \
    X(3, rope_update_collision)      \
    X(3, quat_set_rotation)          \
    X(3, quat_get_rotation_matrix)   \
    X(3, quat_multiply)              \
    X(3, quat_multiply_assign)       \
    X(4, collide_box_sphere)         \
    X(4, collide_box_sphere_inside)  \
    X(4, collide_plane_box)          \
    X(5, overlap_on_axis)            \
    X(5, separating_axis)            \
    X(5, furthest_edge)              \
    X(5, closest_points_of_edges)    \
    X(6, sphere_inertia)             \
    X(6, box_inertia)                \
    X(6, angular_momentum)           \
    X(6, world_inverse_inertia)      \
    X(6, apply_force_at)             \
    X(6, apply_impulse_at)           \
    X(6, integrate_spin)             \
    X(6, integrate_orientation)      \
    X(6, prepare_axis)               \
    X(6, apply_axis_impulse)         \
    X(6, spring_update_anchored)     \
    X(6, rope_update_anchored)       \
    X(7, sliding_velocity)           \
    X(7, friction_coefficient)       \
    X(7, apply_friction)             \
    X(7, prepare_turning_axis)       \
    X(7, apply_turning_friction)     \
    X(8, hold_in_plane)              \
    X(8, remove_tilt)                \
    X(8, drive_motors)               \
    X(8, integrate_orbit_velocity)   \
    X(8, slew_to)

#define HK_HOOK_POINTER(sheet, name) __typeof__(name) *(name);
#define HK_HOOK_ADDRESS(sheet, name) .name = (name),

/* A pointer to each hook, under the hook's own name. */
typedef struct HkHooks {
    HK_HOOK_TABLE(HK_HOOK_POINTER)
} HkHooks;
#undef HK_HOOK_POINTER

/* For a program that links all eight sheets' answers: `const HkHooks hooks = HK_LINKED_HOOKS;` */
#define HK_LINKED_HOOKS                \
    {                                  \
        HK_HOOK_TABLE(HK_HOOK_ADDRESS) \
    }

#endif
