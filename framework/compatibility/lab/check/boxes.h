/* Checks written for Hooke 1.0 include this path. New ones include checker/cases/boxes.h. */
#ifndef COMPATIBILITY_LAB_CHECK_BOXES_H
#define COMPATIBILITY_LAB_CHECK_BOXES_H

#include "checker/cases/boxes.h"

#endif
