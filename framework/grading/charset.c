/* Making a name from an upload or a roster safe to show in reports. */
#include "grading/charset.h"

char *decode_name(const char *name, const char *assumed)
{
    Text decoded = {0};
    Text line = {0};
    charset_decode(name, strlen(name), assumed, &decoded);
    text_add_printable(&line, text_string(&decoded), decoded.length);
    text_free(&decoded);
    text_add(&line, ""); /* so that even an empty name is allocated */
    for (size_t i = 0; i < line.length; i++)
        if (line.chars[i] == '\n' || line.chars[i] == '\t')
            line.chars[i] = ' ';
    return line.chars;
}
