/* The teams file, which says who works together. Hooke only reads it. */
#ifndef GRADING_TERM_TEAMS_H
#define GRADING_TERM_TEAMS_H

#include "grading/term/directory.h"
#include "grading/term/spreadsheet.h"

/* A row of the file. Its strings belong to the spreadsheet, and those of a missing column are "". */
typedef struct Membership {
    size_t line;
    const char *team;
    const char *id;
    const char *name;
    const char *section;
} Membership;

typedef struct Teams {
    Spreadsheet file;
    LIST(Membership) all;
} Teams;

/* Call teams_free() afterwards, whether or not this succeeded. */
bool teams_read(Teams *teams, const char *path, Problem *problem);
/* Gives each member all that the team has handed in, so that they all get the same automatic mark. */
bool teams_share_work(const Teams *teams, Directory *directory, Problem *problem);
void teams_free(Teams *teams);

#endif
