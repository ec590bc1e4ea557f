/* What the names of files and folders in a download mean. Nothing here touches the disk. */
#ifndef GRADING_SUBMISSIONS_NAMES_H
#define GRADING_SUBMISSIONS_NAMES_H

#include "base/path.h"

#include <stdbool.h>
#include <stddef.h>

enum {
    LONGEST_NAME = 255 /* bytes in one part of a path, as in most file systems */
};

/* What a course system put in front of the name that a student gave a file. */
typedef struct Label {
    char id[LONGEST_NAME + 1];
    char name[LONGEST_NAME + 1];
    const char *file; /* the student's own part, inside the name that was read; may be "" */
    long upload;      /* grows with each upload; 0 where the system does not say */
    bool late;
} Label;

/* "Ada Lovelace_12_assignsubmission_file", with "_" and a file's name after it in flat mode. */
bool label_from_moodle(const char *name, Label *label);
/* A person's or group's name as Moodle writes it into a file's: "Team_A/B" becomes "Team AB". */
Path moodle_spelling(const char *name);
/* "lovelaceada_LATE_12_345_spring.c" or "LATE_anon_x7Kq2_345_spring.c". */
bool label_from_canvas(const char *name, Label *label);

/* The length without ".zip", ".tar.gz" and the like; the whole length if it is no archive's name. */
size_t length_without_archive_ending(const char *name);
bool is_archive_name(const char *name);
bool is_source_name(const char *name);
/* Whether some part of the path is hidden, or is what an operating system or `make` left there. */
bool is_clutter(const char *path);

typedef enum Likeness {
    UNLIKE,
    NAME_WITHIN, /* "ada_spring_final.c" */
    NAME_COPIED, /* "Spring.c", "spring-1.c", "spring (1).c", "spring copy.c", "spring.c.txt" */
    NAME_EXACT,
} Likeness;

/* How well `name` stands for the file `wanted`. `*copy` becomes the number in a copy's name, or 0. */
Likeness name_likeness(const char *name, const char *wanted, long *copy);

#endif
