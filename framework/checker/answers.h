/* Getting answers to a hook's cases, and holding them against the key. */
#ifndef CHECKER_ANSWERS_H
#define CHECKER_ANSWERS_H

#include "checker/key_contents.h"

/* Replaces each call by what the hook makes of it, and drops those that did not return; `failure` then
 * says why. `notes` has room for one for each call, or is NULL. */
bool answers_run(Runner *runner, const Signature *hook, Answers *calls, CallNote *notes, Failure *failure);
/* Adds the inputs of every case. */
void answers_add_given(Answers *calls, const HookKey *key);
/* Whether a truth value is neither true nor false, as a missing `return` leaves it. */
bool field_is_garbage(const Field *field, const AnyCall *call);
/* Brings an answer into the form of the expected one. */
void answer_align(AnyCall *answer, const HookKey *key, const Case *sample);
/* The same for the answers to all of the key's cases. */
void answers_align(Answers *answers, const HookKey *key);

/* The largest of its numbers, without their signs. */
double field_size(const Field *field, const AnyCall *call);
/* The largest difference in any of its numbers: infinite for a NaN, unless both calls have one there. */
double field_difference(const Field *field, const AnyCall *call, const AnyCall *other);
bool call_is_finite(const Signature *hook, const AnyCall *call);

bool field_passes(const HookKey *key, const Case *sample, const Field *field, const AnyCall *answer);
/* `answer` must be aligned. */
bool case_passes(const HookKey *key, const Case *sample, const AnyCall *answer);
/* The first case that one of the aligned answers fails, or NULL. */
const Case *first_failing_case(const HookKey *key, const Answers *answers);
/* The hook's result, if that is a truth value and the wrong one; then nothing else matters. Or NULL. */
const Field *wrong_decision(const HookKey *key, const Case *sample, const AnyCall *answer);

#endif
