/* A listing starts after the comment that opens the file, unless something in that is highlighted. */
#include "grading/copying/page/listing.h"

#include "base/tokens.h"

enum {
    MAX_LISTED_BYTES = 8000,
    MAX_LISTED_LINES = 250,
};

typedef struct Listing {
    Document *page;
    const char *code;
    const Highlight *highlights;
    size_t bytes_left;
    size_t lines_left;
} Listing;

static void write_run(const Listing *listing, size_t start, size_t end, Highlight highlight)
{
    Text run = {0};
    text_add_bytes(&run, listing->code + start, end - start);
    if (highlight == HIGHLIGHT_NONE)
        markup(listing->page, "%s", text_string(&run));
    else
        markup(listing->page, highlight == HIGHLIGHT_RARE ? "<mark>%s</mark>" : "<i>%s</i>",
               text_string(&run));
    text_free(&run);
}

static void write_line(const Listing *listing, size_t start, size_t end)
{
    const size_t indented = start + strspn(listing->code + start, " \t");
    markup(listing->page, "<span>");
    size_t at = indented < end ? indented : end;
    write_run(listing, start, at, HIGHLIGHT_NONE);
    for (size_t run = at; run < end; run = at) {
        while (at < end && listing->highlights[at] == listing->highlights[run])
            at++;
        write_run(listing, run, at, listing->highlights[run]);
    }
    markup(listing->page, "</span>");
}

static size_t line_end(const Listing *listing, size_t start)
{
    return start + strcspn(listing->code + start, "\n");
}

static size_t first_byte_of_interest(const Listing *listing, size_t start, size_t end)
{
    const char *first_token = token_after((Token){.start = listing->code + start}).start;
    while (start < end && listing->code + start < first_token && listing->highlights[start] == HIGHLIGHT_NONE)
        start++;
    return start;
}

static void write_file(Listing *listing, size_t start, size_t end)
{
    const size_t of_interest = first_byte_of_interest(listing, start, end);
    size_t skipped_lines = 0;
    for (; start < end && line_end(listing, start) < of_interest; skipped_lines++)
        start = line_end(listing, start) + 1;
    markup(listing->page, "<pre class=\"listing\" style=\"counter-reset: line %zu\">", skipped_lines);
    for (; start < end && listing->lines_left > 0; listing->lines_left--) {
        const size_t length = line_end(listing, start) - start;
        if (length > listing->bytes_left)
            break;
        write_line(listing, start, start + length);
        listing->bytes_left -= length;
        start += length + 1;
    }
    markup(listing->page, start < end ? "(The rest is too long to show.)</pre>\n" : "</pre>\n");
}

void write_highlighted_answer(Document *page, const Answer *answer, const SharedFeatures *shared)
{
    Highlight *highlights = highlights_of(answer, shared);
    Listing listing = {page, text_string(&answer->code), highlights, MAX_LISTED_BYTES, MAX_LISTED_LINES};
    for (size_t i = 0; i < answer->files.count; i++) {
        const AnswerFile *file = &answer->files.items[i];
        if (answer->files.count > 1)
            markup(page, "<p class=\"soft\">%s</p>\n", file->name);
        write_file(&listing, file->start, i + 1 < answer->files.count ? file[1].start : answer->code.length);
    }
    free(highlights);
}
