/* Writing a report to a file, with HTML or XML markup that is safe for any text from users. */
#ifndef GRADING_REPORT_DOCUMENT_H
#define GRADING_REPORT_DOCUMENT_H

#include "base/path.h"
#include "base/text.h"

#include <stdio.h>

/* A report is written to disk as it is generated, so a large class needs no more memory than a small one.
 * It goes to a draft file, which gets the real name once it is complete. */
typedef struct Document {
    FILE *file;
    Path path;
    Path draft;
} Document;

bool document_open(Document *document, const char *folder, const char *name, Problem *problem);
bool document_close(Document *document, Problem *problem);
/* Closes a document that could not be finished, and removes its draft. */
void document_abandon(Document *document);

/* Like fprintf, but every %s is escaped for HTML and XML. The other conversions that it supports are %d,
 * %zu, %g, %.1f and %%. */
void markup(Document *document, const char *format, ...) PRINTF_LIKE(2);
void write_base64(Document *document, const Text *bytes);

#endif
