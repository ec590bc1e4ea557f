/* A report on its way to the disk, and markup in which users' text stays text. */
#ifndef GRADING_REPORT_DOCUMENT_H
#define GRADING_REPORT_DOCUMENT_H

#include "base/path.h"

#include <stdio.h>

/* Written as it is made, so that a large class needs no more memory. It gets its name when it is whole. */
typedef struct Document {
    FILE *file;
    Path path;
    Path draft;
} Document;

bool document_open(Document *document, const char *folder, const char *name, Problem *problem);
bool document_close(Document *document, Problem *problem);
/* Closes a document that could not be finished, and leaves nothing of it. */
void document_abandon(Document *document);

/* Like fprintf for HTML and XML, but that each %s is escaped. It also knows %d, %zu, %g, %.1f and %%. */
void markup(Document *document, const char *format, ...) PRINTF_LIKE(2);

#endif
