/* Checks written for Hooke 1.0 include this path. New ones include checker/cases/dice.h. */
#ifndef COMPATIBILITY_LAB_CHECK_DICE_H
#define COMPATIBILITY_LAB_CHECK_DICE_H

#include "checker/cases/dice.h"

#endif
