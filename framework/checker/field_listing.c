/* Decides where the lines of a listing break, and cuts long lists short. */
#include "checker/field_listing.h"

enum {
    LINE_WIDTH = 84,
    MAX_LISTED_ITEMS = 8 /* of one list, in a row */
};

/* False for a list of plain numbers or vectors, which needs no line for each item. */
static bool is_member_of_item(const Field *field)
{
    return field != NULL && field->item != NULL && !string_is(field->item, field->path);
}

const char *name_in_listing(const Field *field)
{
    return is_member_of_item(field) ? field->path + strlen(field->item) + 1 : field->path;
}

static void add_separator(FieldListing *listing, const Field *field, size_t length)
{
    Text *text = listing->text;
    const char *line = strrchr(text_string(text), '\n');
    const bool fits = (line != NULL ? strlen(line) : text->length) + length <= LINE_WIDTH;
    const bool follows_member = is_member_of_item(listing->last);
    if (follows_member && field != NULL && fields_share_item(field, listing->last)) {
        text_add(text, fits ? ", " : ",\n    ");
        return;
    }
    if (text->length > 0)
        text_add(text, fits && !follows_member && !is_member_of_item(field) ? ", " : ",\n");
    if (is_member_of_item(field))
        text_printf(text, "%s: ", field->item);
}

/* Counts the items of the field's list that have been added, including the field's own. */
static void count_item(FieldListing *listing, const Field *field)
{
    const Field *last = listing->last;
    if (field == NULL || field->count == NULL)
        listing->items = 0;
    else if (last == NULL || last->count != field->count || last->place > field->place)
        listing->items = 1;
    else if (!fields_share_item(field, last))
        listing->items++;
}

void listing_add(FieldListing *listing, const Field *field, Text *words)
{
    const int items_before = listing->items;
    count_item(listing, field);
    if (listing->items <= MAX_LISTED_ITEMS) {
        add_separator(listing, field, words->length);
        text_add(listing->text, text_string(words));
    } else if (items_before == MAX_LISTED_ITEMS) {
        text_add(listing->text, ",\n...");
    }
    listing->last = field;
    text_free(words);
}
