/* The functions that a web page provides to the `hooke` program, in place of an operating system. They are
 * written in framework/web/system/.
 *
 * A function that has bytes to return keeps them, and returns their number. page_take_bytes() then fetches
 * them. All paths are absolute, without "." or "..". */
#ifndef PLATFORM_WEB_PAGE_H
#define PLATFORM_WEB_PAGE_H

#include "base/text.h"

/* Adds the `count` bytes that the last call has kept to `text`. */
void page_take_bytes(size_t count, Text *text);
/* The part of that which the page does. */
void page_copy_kept_bytes(void *into);

/* Suspends the program, so that the page can do its other work. It goes on after `seconds`, or as soon as
 * there is any news from a process, a download or the mouse. */
void page_wait(double seconds);
/* Suspends the program until the browser has shown the canvas. */
void page_wait_for_frame(void);

typedef enum PageFileKind {
    PAGE_NO_FILE,
    PAGE_FILE,
    PAGE_FOLDER,
} PageFileKind;

/* What page_file_read() returns if it has no bytes. Large files are downloaded when they are first read. */
enum {
    PAGE_DOWNLOADING = -1,
    PAGE_DOWNLOAD_FAILED = -2,
};

PageFileKind page_file_kind(const char *path);
/* A number that changes whenever the file is written. It is 0 for a file that came with the site. */
int page_file_version(const char *path);
int page_file_read(const char *path);
/* Also makes the folders that the file needs. */
void page_file_write(const char *path, const void *bytes, size_t count);
/* Removes a file, or a folder with everything in it. */
void page_file_remove(const char *path);
void page_folder_make(const char *path);
/* Keeps the names in the folder, separated by slashes. */
size_t page_folder_list(const char *path);

typedef enum PageStream {
    PAGE_OUTPUT,
    PAGE_ERRORS,
    PAGE_CHANNEL,
} PageStream;

/* What page_process_status() returns if the process has no exit status. */
enum {
    PAGE_RUNNING = -1,
    PAGE_TOOK_TOO_LONG = -2,
    PAGE_KILLED = -3,
};

int page_process_id(void);
/* Whether the `hooke` command with this number has yet to end. Several can run at once. */
bool page_program_is_running(int id);
/* The only programs are the runner and LLVM's tools. Returns the process's number, or 0 for any other. */
int page_process_start(char *const argv[]);
int page_process_status(int id);
/* Keeps all that has arrived on this stream since the last call. */
size_t page_process_read(int id, PageStream stream);
bool page_process_has_replies(int id);
void page_process_send(int id, const void *bytes, size_t count);
/* Also forgets the process's number. */
void page_process_stop(int id);

/* An event of the mouse, or of a game's keys. Its fields are all floats, which makes it simple for the page
 * to fill in. */
typedef struct PageEvent {
    float kind;   /* an EventKind */
    float button; /* a Button, or the key */
    float shift;
    float x, y; /* points */
    float notches;
} PageEvent;

/* Returns false if there are no more events. */
bool page_next_event(PageEvent *event);
/* Gives the canvas one pixel for each pixel of the screen that it covers, and sets its width, its height and
 * its pixels per point. */
void page_fit_canvas(float size[3]);
bool page_draws_in_software(void);

#endif
