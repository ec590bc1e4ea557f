/* Recognising a Moodle grading worksheet or a Canvas gradebook by its header, and finding its columns. */
#ifndef GRADING_ROSTER_COLUMNS_H
#define GRADING_ROSTER_COLUMNS_H

#include "grading/roster/table.h"
#include "grading/submissions/students.h"

#include <stdint.h>

#define NO_COLUMN SIZE_MAX

enum {
    MAX_OTHER_IDS = 3
};

typedef struct Columns {
    System system;
    size_t header; /* the row's index */
    size_t id;
    size_t grade;
    size_t name;                     /* this and the rest may be NO_COLUMN */
    size_t other_ids[MAX_OTHER_IDS]; /* email address, login, the university's number */
    size_t maximum;                  /* Moodle's; Canvas has a row for it */
    size_t group;
} Columns;

/* Finds the header row, and all columns but Canvas's for the grade. `chosen` is the title that the
 * user gave for that column, or NULL. False if no row is either system's header. */
bool columns_recognise(const Table *table, const char *chosen, Columns *columns);
/* Settles the column for the grade of `sheet`. */
bool columns_choose_grade(const Table *table, const char *chosen, int sheet, Columns *columns,
                          Problem *problem);

#endif
