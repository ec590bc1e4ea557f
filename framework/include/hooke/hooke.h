/* Includes the engine's whole public API. This is the only header that a game needs. */
#ifndef HOOKE_HOOKE_H
#define HOOKE_HOOKE_H

#include <hooke/body.h>
#include <hooke/constraint.h>
#include <hooke/filter.h>
#include <hooke/hook_table.h>
#include <hooke/hooks.h>
#include <hooke/joints.h>
#include <hooke/query.h>
#include <hooke/shapes.h>
#include <hooke/soft_bodies.h>
#include <hooke/types.h>
#include <hooke/world.h>

#endif
