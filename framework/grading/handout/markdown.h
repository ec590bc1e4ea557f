/* The little that a handout needs to know of Markdown: where a page's links are, and how to quote text. */
#ifndef GRADING_HANDOUT_MARKDOWN_H
#define GRADING_HANDOUT_MARKDOWN_H

#include "base/path.h"
#include "base/text.h"

/* A stretch of a page, up to but not including `end`. */
typedef struct Span {
    const char *start;
    const char *end;
} Span;

/* A link or a picture: inline, by reference, or as an attribute in HTML. */
typedef struct MarkdownLink {
    Span target;    /* as it is written, which for a reference is in its definition */
    Span markup[2]; /* without these, only the link's words are left */
} MarkdownLink;

typedef LIST(MarkdownLink) MarkdownLinks;

/* What only looks like a link, in code, a formula or a comment, is left out. Release the result with
 * LIST_FREE(). */
MarkdownLinks markdown_links(const char *page);
/* The path that the link names, without its escapes and its #anchor. It is empty for a web address, and for a
 * place on the same page. */
Path markdown_link_path(const MarkdownLink *link);

/* Adds a user's text, so that none of it counts as Markdown, HTML or a formula. */
void markdown_add_text(Text *page, const char *text);

/* Removes each passage from `opening` to the next `closing`, with both of those. */
void markdown_remove_passages(Text *page, const char *opening, const char *closing);

/* Where the line after this one starts, or the end of the page. */
const char *next_line(const char *line);
/* The same, but it also passes over a fenced block of code that this line opens. */
const char *next_line_outside_code(const char *line);

#endif
