/* Unpacking a whole class's download, so that it can be read as a folder. */
#ifndef GRADING_SUBMISSIONS_DOWNLOAD_H
#define GRADING_SUBMISSIONS_DOWNLOAD_H

#include "grading/submissions/entries.h"

/* A file or folder at the top of the download. Each has the limits of one submission. */
typedef struct DownloadItem {
    char *name;
    Usage usage;
    char *refusal; /* why it was not unpacked to its end, or NULL */
} DownloadItem;

typedef LIST(DownloadItem) DownloadItems;

/* Unpacks into `folder`, without the folders that wrap everything. Only sources, archives and
 * Gradescope's list are written; other files at the top become empty ones. Entries that belong to
 * nobody are told in `warnings`. */
bool download_unpack(const char *archive, const char *folder, DownloadItems *items, Strings *warnings,
                     Problem *problem);
const char *download_refusal(const DownloadItems *items, const char *name);
void download_items_free(DownloadItems *items);

#endif
