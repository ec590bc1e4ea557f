/* Checks written for Hooke 1.0 include this path. New ones include checker/cases/laws.h. */
#ifndef COMPATIBILITY_LAB_CHECK_LAWS_H
#define COMPATIBILITY_LAB_CHECK_LAWS_H

#include "checker/cases/laws.h"

#endif
