/* Recognising a known mistake from the numbers that a wrong function gives. */
#ifndef CHECKER_DIAGNOSIS_H
#define CHECKER_DIAGNOSIS_H

#include "checker/answers.h"

/* Returns the known mistake that fits the aligned answers best. It returns NULL if none fits, or if two fit
 * equally well. Having fewer answers than cases means that the function hung. `earlier_mistake` is the id of
 * the mistake that was named for an earlier function of the same file, or NULL. */
const RecordedMistake *diagnose(const HookKey *key, const Answers *answers, const char *earlier_mistake);

#endif
