/* Recognising a Moodle grading worksheet or a Canvas gradebook, and finding its columns. */
#ifndef GRADING_ROSTER_COLUMNS_H
#define GRADING_ROSTER_COLUMNS_H

#include "grading/download/students.h"
#include "grading/roster/table.h"

#include <stdint.h>

#define NO_COLUMN SIZE_MAX
#define ARABIC_DECIMAL_MARK "\xD9\xAB" /* U+066B */

/* A column that the roster lacks is NO_COLUMN. */
typedef struct Columns {
    Lms lms;
    size_t header; /* the index of the header row */
    size_t id;
    size_t name;
    size_t first_name; /* only in a Canvas gradebook that has the last name in a column of its own */
    size_t grade;
    size_t maximum; /* only in Moodle; Canvas has a row for the maximum instead */
    size_t group;   /* only in Moodle */
    size_t section;
    LIST(size_t) details; /* the other columns about the person: email address, login and the like */
    bool blind;           /* Moodle hides the names, so the column in their place holds something else */
    bool group_in_doubt;  /* every name in the download is a person's as well as being in the group column */
} Columns;

/* Each of these returns whether the row at index `header` is the header of its system's file. If it is, they
 * set `columns`, except perhaps for the grade and the maximum. `chosen` is the title that the user gave for
 * the grade column, or NULL. */
bool is_canvas_header(const Table *table, size_t header, Columns *columns);
bool is_moodle_header(const Table *table, size_t header, const char *chosen, Columns *columns);

/* Whether Moodle's identifiers stand below that row, even if the grades cannot be found. */
bool has_moodle_identifiers(const Table *table, size_t header);

/* These settle which column gets the grades, or say why none can. */
bool choose_canvas_assignment(const Table *table, const char *chosen, int sheet, Columns *columns,
                              Problem *problem);
bool check_moodle_grade_column(const Table *table, const char *chosen, const Columns *columns,
                               Problem *problem);

/* Canvas takes every cell of an upload that differs from its gradebook for a change. So an old export would
 * undo the grades given since. This removes all columns but the grade and those that identify the person. */
void remove_other_canvas_columns(Table *table, const Columns *columns);

/* The first column that has one of the titles, which end with NULL. */
size_t find_column(const Row *header, const char *const titles[]);
#define FIND_COLUMN(header, ...) find_column((header), (const char *const[]){__VA_ARGS__, NULL})
/* Where the number starts in an id such as "123", "Participant 123" or "Teilnehmer/in123". Returns NULL if
 * the cell does not end in a number. */
const char *number_in_id(const char *cell);

#endif
