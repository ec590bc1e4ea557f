/* Lays out the fields of a "given", "expected" or "got" line.
 *
 * Fields are separated by commas, and each item of a list gets a line of its own:
 *
 *     contacts.count 2,
 *     contacts.items[0]: a 0, b 1, normal (0, 1, 0),
 *     contacts.items[1]: a 1, b 2, normal (0, 1, 0), impulse 4,
 *     max_passes 3 */
#ifndef CHECKER_FIELD_LISTING_H
#define CHECKER_FIELD_LISTING_H

#include "checker/fields.h"

/* Set `text`, and leave the rest as zeros. */
typedef struct FieldListing {
    Text *text;
    const Field *last; /* the field that was added last */
    int items;         /* how many items of its list have been added */
} FieldListing;

/* What to call the field in a listing: its path, or within an item of a list, the rest of its path. */
const char *name_in_listing(const Field *field);
/* Adds the words that describe a field, and frees them. `field` is NULL if they are about several fields. */
void listing_add(FieldListing *listing, const Field *field, Text *words);

#endif
