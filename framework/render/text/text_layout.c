/* The canvas's text functions: they measure text, wrap it into lines, and position each glyph. */
#include "render/canvas.h"

#include "base/text.h"

#include <math.h>

#define LINE_HEIGHT 1.35f /* ems */
#define BASELINE 1.02f    /* ems below the top of the line; this centres capital letters in it */
#define ELLIPSIS "…"

enum {
    REPLACEMENT_CHARACTER = 0xfffd,
    MAX_UTF8_BYTES = 4 /* utf8_read() never reads past the end of the string */
};

/* A part of a string, up to but not including `end`. */
typedef struct Span {
    const char *start, *end;
} Span;

/* Decodes one character and moves `*text` past it. Invalid UTF-8 gives the replacement character, and a
 * control character gives a space. */
static int next_character(const char **text)
{
    uint32_t character = 0;
    const size_t length = utf8_read(*text, MAX_UTF8_BYTES, &character);
    *text += length > 0 ? length : 1;
    if (length == 0)
        return REPLACEMENT_CHARACTER;
    return character < ' ' ? ' ' : (int)character;
}

static float advance(const Canvas *canvas, TextStyle style, int character)
{
    return style.size * fonts_advance(canvas_fonts(canvas), style.face, character);
}

static float span_width(const Canvas *canvas, TextStyle style, Span span)
{
    float width = 0;
    while (span.start < span.end)
        width += advance(canvas, style, next_character(&span.start));
    return width;
}

/* The fraction of a line that lies to the left of the point it is aligned to. */
static float alignment_fraction(TextStyle style)
{
    return style.alignment == ALIGN_LEFT ? 0 : style.alignment == ALIGN_CENTRE ? 0.5f : 1;
}

static float draw_span(Canvas *canvas, Point at, TextStyle style, Span span)
{
    const float width = span_width(canvas, style, span), scale = canvas_scale(canvas);
    Point pen = {roundf((at.x - width * alignment_fraction(style)) * scale),
                 roundf((at.y + BASELINE * style.size) * scale)};
    while (span.start < span.end) {
        const int character = next_character(&span.start);
        if (character != ' ')
            canvas_glyph(canvas, pen, style, character);
        pen.x += advance(canvas, style, character) * scale;
    }
    return width;
}

float canvas_text(Canvas *canvas, Point at, TextStyle style, const char *text)
{
    return draw_span(canvas, at, style, (Span){text, text + strlen(text)});
}

float canvas_text_width(Canvas *canvas, TextStyle style, const char *text)
{
    return span_width(canvas, style, (Span){text, text + strlen(text)});
}

float text_line_height(TextStyle style)
{
    return roundf(LINE_HEIGHT * style.size);
}

/* Takes the longest line that fits off the front of `*text`. It breaks between words if it can, and always
 * takes at least one character. */
static Span take_line(const Canvas *canvas, float width, TextStyle style, const char **text)
{
    const float tolerance = 0.01f; /* so that a text fits a box of exactly its own width */
    Span line = {*text, *text};
    const char *last_space = NULL;
    while (*line.end != '\0' && *line.end != '\n') {
        if (*line.end == ' ' && line.end > line.start)
            last_space = line.end;
        const char *next = line.end;
        width -= advance(canvas, style, next_character(&next));
        if (width < -tolerance && line.end > line.start) {
            line.end = last_space != NULL ? last_space : line.end;
            break;
        }
        line.end = next;
    }
    *text = line.end + (*line.end == ' ' || *line.end == '\n');
    return line;
}

static void draw_truncated_line(Canvas *canvas, Point at, float width, TextStyle style, const char *text)
{
    const Span span = take_line(canvas, width - canvas_text_width(canvas, style, ELLIPSIS), style, &text);
    Text line = {0};
    text_printf(&line, "%.*s" ELLIPSIS, (int)(span.end - span.start), span.start);
    canvas_text(canvas, at, style, text_string(&line));
    text_free(&line);
}

float canvas_paragraph(Canvas *canvas, Rect box, TextStyle style, const char *text)
{
    const float line_height = text_line_height(style);
    Point at = {box.x + box.width * alignment_fraction(style), box.y};
    while (*text != '\0') {
        const Span line = take_line(canvas, box.width, style, &text);
        const bool next_fits = at.y + 2 * line_height <= box.y + box.height + 1;
        if (*text != '\0' && !next_fits) {
            draw_truncated_line(canvas, at, box.width, style, line.start);
            return at.y + line_height - box.y;
        }
        draw_span(canvas, at, style, line);
        at.y += line_height;
    }
    return at.y - box.y;
}

float canvas_paragraph_height(Canvas *canvas, float width, TextStyle style, const char *text)
{
    float height = 0;
    while (*text != '\0') {
        take_line(canvas, width, style, &text);
        height += text_line_height(style);
    }
    return height;
}
