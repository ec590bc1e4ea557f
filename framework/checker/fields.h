/* Measuring, comparing and perturbing the fields of a call. A field is one number, vector, quaternion or
 * matrix among a hook's arguments and its result; see course/signature.h. */
#ifndef CHECKER_FIELDS_H
#define CHECKER_FIELDS_H

#include "base/random.h"
#include "course/signature.h"

/* The field's position among the hook's fields. */
size_t field_index(const Signature *hook, const Field *field);
/* The same field of the other body: b.velocity for a.velocity, contact.point_a for contact.point_b, and so
 * on. Returns NULL if there is no such field. */
const Field *field_counterpart(const Signature *hook, const Field *field);
/* True if both fields belong to one item of a list. */
bool fields_share_item(const Field *field, const Field *other);
/* True if the fields are the same member of any two items of one list, such as the depths of two contacts. */
bool fields_are_same_member(const Field *field, const Field *other);
/* Gives the field the value that it has in `source`. */
void field_copy(const Field *field, AnyCall *call, const AnyCall *source);
/* True for an int or a bool, which must be exactly right and cannot be changed by a small amount. */
bool field_is_discrete(const Field *field);
/* True for a bool that is neither true nor false, which is what a missing `return` can leave behind. */
bool field_is_invalid_bool(const Field *field, const AnyCall *call);

/* The largest absolute value among the field's numbers. */
double field_magnitude(const Field *field, const AnyCall *call);
/* The largest difference between the two calls in any of the field's numbers. A NaN is infinitely far from
 * everything except another NaN. */
double field_difference(const Field *field, const AnyCall *call, const AnyCall *other);

/* Changes each of the field's numbers at random, by up to `fraction` of the field's magnitude. A discrete
 * field is left alone. */
void field_perturb(const Field *field, AnyCall *call, double fraction, Random *random);

/* True if no field of the call holds a NaN or an infinity. */
bool call_is_finite(const Signature *hook, const AnyCall *call);

#endif
