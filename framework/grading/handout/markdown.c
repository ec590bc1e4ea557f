/* Scanning a page for links. A Markdown library would give the links, but not where they are in the text,
 * which has to be handed out as it was written. */
#include "grading/handout/markdown.h"

#include <ctype.h>

enum {
    MAX_TARGET_LENGTH = 1000
};

static const char BLANKS[] = " \t";
static const char SPACES[] = " \t\n";

typedef struct Definition {
    Span label;
    Span target;
} Definition;

typedef struct Scan {
    const char *page;
    LIST(Definition) definitions;
    MarkdownLinks links;
    bool in_paragraph;
    bool in_list;
} Scan;

static int length_of(Span span)
{
    return (int)(span.end - span.start);
}

static const char *after_next(const char *from, const char *mark)
{
    const char *found = strstr(from, mark);
    return found != NULL ? found + strlen(mark) : from + strlen(from);
}

const char *next_line(const char *line)
{
    return after_next(line, "\n");
}

/* Passes over what indents or quotes a line. */
static const char *words_of(const char *line)
{
    return line + strspn(line, " \t>");
}

static size_t run_length(const char *at)
{
    return strspn(at, (const char[]){*at, '\0'});
}

static bool opens_fence(const char *line)
{
    const char *words = words_of(line);
    const char *info = words + run_length(words);
    return (*words == '`' || *words == '~') && info - words >= 3 && info[strcspn(info, "`\n")] != '`';
}

const char *next_line_outside_code(const char *line)
{
    if (!opens_fence(line))
        return next_line(line);
    const char *fence = words_of(line);
    line = next_line(line);
    while (*line != '\0' && strncmp(words_of(line), fence, run_length(fence)) != 0)
        line = next_line(line);
    return next_line(line);
}

static bool ends_paragraph(const char *at)
{
    return *at == '\0' || (*at == '\n' && at[1 + strspn(at + 1, BLANKS)] == '\n');
}

/* Passes over a code span or a formula, which as many of the same marks end. */
static const char *after_verbatim(const char *start)
{
    const size_t marks = run_length(start);
    const bool is_inline_formula = *start == '$' && marks == 1;
    if (is_inline_formula && isspace((unsigned char)start[1]))
        return start + 1;
    for (const char *at = start + marks; !ends_paragraph(at); at += *at == *start ? run_length(at) : 1) {
        if (*at != *start || run_length(at) != marks)
            continue;
        const bool is_a_price =
            is_inline_formula && (isspace((unsigned char)at[-1]) || isdigit((unsigned char)at[1]));
        return is_a_price ? start + 1 : at + marks;
    }
    return start + marks;
}

/* Passes over one character, or over all of something that can hold no link. A comment for the browser is
 * text on a site; see docs/site.md. */
static const char *step(const char *at)
{
    if (*at == '\\' && ispunct((unsigned char)at[1]))
        return at + 2;
    if (*at == '`' || *at == '$')
        return after_verbatim(at);
    if (string_starts_with(at, "<!--") && !string_starts_with(at, "<!-- browser:"))
        return after_next(at, "-->");
    return at + 1;
}

/* The bracket that closes the one at `opening`, or NULL. */
static const char *closing_bracket(const char *opening)
{
    const char closing = *opening == '[' ? ']' : ')';
    int depth = 0;
    for (const char *at = opening; !ends_paragraph(at); at = step(at)) {
        depth += (*at == *opening) - (*at == closing);
        if (depth == 0)
            return at;
    }
    return NULL;
}

/* Takes the angle brackets and the title off. Unlike CommonMark, this lets a bare target hold spaces. */
static Span target_in(Span written)
{
    const char *start = written.start + strspn(written.start, SPACES);
    if (*start == '<')
        return (Span){start + 1, start + 1 + strcspn(start + 1, ">\n")};
    const char *end = start;
    while (end < written.end && *end != '\n' && !(*end == ' ' && (end[1] == '"' || end[1] == '\'')))
        end++;
    while (end > start && isspace((unsigned char)end[-1]))
        end--;
    return (Span){start, end};
}

/* Reads a line such as "[slides]: week3.pdf". */
static bool read_definition(const char *line, Definition *definition)
{
    const char *words = words_of(line);
    const char *bracket = words + strcspn(words, "]\n");
    if (words[0] != '[' || words[1] == '^' || !string_starts_with(bracket, "]:"))
        return false;
    const char *target = bracket + 2 + strspn(bracket + 2, SPACES);
    *definition = (Definition){{words + 1, bracket}, target_in((Span){target, next_line(target)})};
    return true;
}

static const Definition *definition_of(const Scan *scan, Span label)
{
    if (length_of(label) > MAX_TARGET_LENGTH)
        return NULL;
    const Path wanted = path_of("%.*s", length_of(label), label.start);
    FOR_EACH (const Definition, definition, &scan->definitions)
        if (length_of(definition->label) == length_of(label) &&
            string_starts_in_any_case(definition->label.start, wanted.text))
            return definition;
    return NULL;
}

static void add_bracketed_link(Scan *scan, const char *opening)
{
    const char *closing = closing_bracket(opening);
    if (closing == NULL)
        return;
    const char *last = closing[1] == '(' || closing[1] == '[' ? closing_bracket(closing + 1) : NULL;
    const bool is_picture = opening > scan->page && opening[-1] == '!';
    MarkdownLink link = {.markup = {{is_picture ? opening - 1 : opening, opening + 1},
                                    {closing, (last != NULL ? last : closing) + 1}}};
    if (last != NULL && *last == ')') {
        link.target = target_in((Span){closing + 2, last});
    } else {
        const bool has_label = last != NULL && last > closing + 2;
        const Definition *definition =
            definition_of(scan, has_label ? (Span){closing + 2, last} : (Span){opening + 1, closing});
        if (definition == NULL)
            return;
        link.target = definition->target;
    }
    LIST_ADD(&scan->links, link);
}

static void add_attribute_link(Scan *scan, const char *name)
{
    const char *equals = name + strcspn(name, " =");
    equals += strspn(equals, BLANKS);
    if (*equals != '=')
        return;
    const char *value = equals + 1 + strspn(equals + 1, BLANKS);
    const bool is_quoted = *value == '"' || *value == '\'';
    const char *start = is_quoted ? value + 1 : value;
    const char *end = start + strcspn(start, is_quoted ? (const char[]){*value, '\0'} : " \t\n>");
    if (*end != '\0')
        LIST_ADD(&scan->links, (MarkdownLink){{start, end}, {{name, is_quoted ? end + 1 : end}}});
}

static void add_links_of_tag(Scan *scan, const char *tag)
{
    static const char *const attributes[] = {"src", "href", "poster"};
    for (const char *at = tag; *at != '>' && !ends_paragraph(at); at++)
        for (size_t i = 0; i < COUNT_OF(attributes); i++)
            if (isspace((unsigned char)*at) && string_starts_in_any_case(at + 1, attributes[i]) &&
                !isalpha((unsigned char)at[1 + strlen(attributes[i])]))
                add_attribute_link(scan, at + 1);
}

/* A link's words may hold a picture, so they are scanned too. What follows them is not. */
static const char *after_markup(const Scan *scan, const char *at)
{
    FOR_EACH (const MarkdownLink, link, &scan->links)
        if (link->markup[1].start == at)
            return link->markup[1].end;
    return step(at);
}

/* Returns where the next line starts. A comment or a link may have carried it further than one line. */
static const char *scan_line(Scan *scan, const char *line)
{
    const char *at = line;
    for (; *at != '\n' && *at != '\0'; at = after_markup(scan, at))
        if (*at == '[')
            add_bracketed_link(scan, at);
        else if (*at == '<' && isalpha((unsigned char)at[1]))
            add_links_of_tag(scan, at);
    return next_line(at);
}

/* An indented line is code, unless it goes on with a paragraph or with an item of a list. */
static bool is_indented_code(Scan *scan, const char *line)
{
    const size_t indent = strspn(line, BLANKS);
    const char *words = line + indent;
    const bool is_code = (indent >= 4 || line[0] == '\t') && !scan->in_paragraph && !scan->in_list;
    const char *bullet = words + strspn(words, "0123456789");
    if (!is_code && strspn(bullet, "-*+.)") == 1 && bullet[1] == ' ')
        scan->in_list = true;
    else if (indent == 0 && *words != '\n' && !scan->in_paragraph)
        scan->in_list = false;
    scan->in_paragraph = !is_code && *words != '\n';
    return is_code;
}

MarkdownLinks markdown_links(const char *page)
{
    Scan scan = {.page = page};
    Definition definition;
    for (const char *line = page; *line != '\0'; line = next_line_outside_code(line))
        if (read_definition(line, &definition))
            LIST_ADD(&scan.definitions, definition);
    for (const char *line = page; *line != '\0';)
        line = is_indented_code(&scan, line) || opens_fence(line) || read_definition(line, &definition)
                   ? next_line_outside_code(line)
                   : scan_line(&scan, line);
    LIST_FREE(&scan.definitions);
    return scan.links;
}

/* A drive's letter and "file:" name something on the instructor's computer, and so are no web address. */
static bool is_web_address(const char *target)
{
    const size_t scheme = strspn(target, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ+-");
    return string_starts_with(target, "//") ||
           (scheme > 1 && target[scheme] == ':' && !string_starts_in_any_case(target, "file:"));
}

Path markdown_link_path(const MarkdownLink *link)
{
    Path path = {""};
    if (is_web_address(link->target.start))
        return path;
    size_t length = 0;
    for (const char *at = link->target.start;
         at < link->target.end && *at != '#' && *at != '?' && length < MAX_TARGET_LENGTH; at++) {
        if (*at == '%' && isxdigit((unsigned char)at[1]) && isxdigit((unsigned char)at[2])) {
            path.text[length++] = (char)strtol((const char[]){at[1], at[2], '\0'}, NULL, 16);
            at += 2;
        } else if (string_starts_with(at, "&amp;")) {
            path.text[length++] = '&';
            at += strlen("amp;");
        } else {
            at += *at == '\\' && ispunct((unsigned char)at[1]) ? 1 : 0;
            path.text[length++] = *at;
        }
    }
    return path;
}

void markdown_add_text(Text *page, const char *text)
{
    for (const char *at = text; *at != '\0'; at++) {
        /* A colon before a letter may start an emoji, and two hyphens become a dash. */
        const bool is_markup = strchr("\\`*_[]<>&!#$|~^{}@\"'", *at) != NULL ||
                               (*at == ':' && isalpha((unsigned char)at[1])) || (*at == '-' && at[1] == '-');
        text_printf(page, "%s%c", is_markup ? "\\" : "", *at);
    }
}

void markdown_remove_passages(Text *page, const char *opening, const char *closing)
{
    Text kept = {0};
    const char *rest = text_string(page);
    for (const char *start = strstr(rest, opening); start != NULL && strstr(start, closing) != NULL;
         start = strstr(rest, opening)) {
        text_add_bytes(&kept, rest, (size_t)(start - rest));
        rest = strstr(start, closing) + strlen(closing);
    }
    text_add(&kept, rest);
    text_free(page);
    *page = kept;
}
