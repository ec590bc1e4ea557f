/* Recognising a Moodle grading worksheet or a Canvas gradebook by its header, and finding its columns. */
#ifndef GRADING_ROSTER_COLUMNS_H
#define GRADING_ROSTER_COLUMNS_H

#include "grading/download/students.h"
#include "grading/roster/table.h"

#include <stdint.h>

#define NO_COLUMN SIZE_MAX

enum {
    MAX_OTHER_IDS = 3
};

typedef struct Columns {
    Lms lms;
    size_t header; /* the index of the header row */
    size_t id;
    size_t grade;
    size_t name;                     /* this column and the following ones may be NO_COLUMN */
    size_t other_ids[MAX_OTHER_IDS]; /* email address, login, the university's number */
    size_t maximum;                  /* only in Moodle; Canvas has a row for the maximum instead */
    size_t group;
} Columns;

/* Finds the header row and the columns, except for the grade column of a Canvas gradebook. `chosen` is the
 * title that the user gave for the grade column, or NULL. Returns false if no row is the header of either
 * system. */
bool columns_recognise(const Table *table, const char *chosen, Columns *columns);
/* Decides which column gets the grades for `sheet`. */
bool columns_choose_grade(const Table *table, const char *chosen, int sheet, Columns *columns,
                          Problem *problem);

#endif
