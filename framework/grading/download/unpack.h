/* Unpacking the download of a whole class, so that it can be read like a folder. */
#ifndef GRADING_DOWNLOAD_UNPACK_H
#define GRADING_DOWNLOAD_UNPACK_H

#include "grading/submissions/archive_reader.h"

/* A file or folder at the top level of the download. The limits for one submission apply to each item. */
typedef struct DownloadItem {
    char *name;
    LimitUsage usage;
    char *refusal;    /* the rule that it breaks, or NULL */
    char *unreadable; /* why it could not be unpacked although nothing is wrong with it, or NULL */
} DownloadItem;

typedef LIST(DownloadItem) DownloadItems;

typedef enum UnpackScope {
    UNPACK_CODE,             /* source files, possible helper files, archives and Gradescope's metadata */
    UNPACK_CODE_AND_REPORTS, /* also documents, pictures and the like, which take far more room */
} UnpackScope;

/* Unpacks the archive into `folder`, leaving out any wrapper folders that contain everything else. Only the
 * files within the scope are written in full. Other files at
 * the top level are created empty. Entries that belong to no item are reported in `warnings`. */
bool download_unpack(const char *archive, const char *folder, UnpackScope scope, DownloadItems *items,
                     Strings *warnings, Problem *problem);
/* The item called `name`, or NULL. */
const DownloadItem *download_item(const DownloadItems *items, const char *name);
void download_items_free(DownloadItems *items);

#endif
