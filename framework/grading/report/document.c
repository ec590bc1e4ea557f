/* Writing documents. All markup goes through one function, so it is impossible to forget the escaping. */
#include "grading/report/document.h"

#include <errno.h>
#include <stdarg.h>

static bool cannot_write(const Document *document, Problem *problem)
{
    problem_set(problem, "cannot write %s: %s. Check the folder's permissions and free space.",
                document->path.text, strerror(errno));
    remove(document->draft.text);
    return false;
}

bool document_open(Document *document, const char *folder, const char *name, Problem *problem)
{
    document->path = path_of("%s/%s", folder, name);
    document->draft = path_of("%s/.%s.draft", folder, name);
    document->file = fopen(document->draft.text, "wb");
    return document->file != NULL || cannot_write(document, problem);
}

bool document_close(Document *document, Problem *problem)
{
    const bool written = !ferror(document->file);
    return (fclose(document->file) == 0 && written &&
            rename(document->draft.text, document->path.text) == 0) ||
           cannot_write(document, problem);
}

void document_abandon(Document *document)
{
    fclose(document->file);
    remove(document->draft.text);
}

/* A line feed inside an attribute is escaped too, because XML would read it as a space. */
static void write_escaped(FILE *file, const char *string, bool in_attribute)
{
    Text text = {0};
    text_add_printable(&text, string, strlen(string));
    for (const char *at = text_string(&text); *at != '\0'; at++) {
        if (*at == '&')
            fputs("&amp;", file);
        else if (*at == '<')
            fputs("&lt;", file);
        else if (*at == '>')
            fputs("&gt;", file);
        else if (*at == '"')
            fputs("&quot;", file);
        else if (*at == '\n' && in_attribute)
            fputs("&#10;", file);
        else
            fputc(*at, file);
    }
    text_free(&text);
}

void markup(Document *document, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    bool in_attribute = false;
    for (const char *at = format; *at != '\0'; at++) {
        in_attribute = in_attribute != (*at == '"');
        if (*at != '%') {
            fputc(*at, document->file);
            continue;
        }
        at += strcspn(at + 1, "sdugf%") + 1;
        if (*at == 's')
            write_escaped(document->file, va_arg(arguments, const char *), in_attribute);
        else if (*at == 'd')
            fprintf(document->file, "%d", va_arg(arguments, int));
        else if (*at == 'u')
            fprintf(document->file, "%zu", va_arg(arguments, size_t));
        else if (*at == '%')
            fputc('%', document->file);
        else
            fprintf(document->file, *at == 'g' ? "%g" : "%.1f", va_arg(arguments, double));
    }
    va_end(arguments);
}

void write_base64(Document *document, const Text *bytes)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t at = 0; at < bytes->length; at += 3) {
        const size_t count = bytes->length - at < 3 ? bytes->length - at : 3;
        unsigned bits = 0;
        for (size_t i = 0; i < count; i++)
            bits |= (unsigned)(unsigned char)bytes->chars[at + i] << (16 - 8 * i);
        for (size_t i = 0; i < 4; i++)
            fputc(i <= count ? digits[bits >> (18 - 6 * i) & 63U] : '=', document->file);
    }
}
