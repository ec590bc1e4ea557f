/* Checks written for Hooke 1.0 include this path. New ones include checker/cases/checks.h. */
#ifndef COMPATIBILITY_LAB_CHECK_CHECKS_H
#define COMPATIBILITY_LAB_CHECK_CHECKS_H

#include "checker/cases/checks.h"

#define MOST_LAWS CHECKS_MAX_LAWS

#endif
