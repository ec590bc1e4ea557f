/* Everybody whom the instructor's files can name: those who have handed something in, the others on the
 * roster, and teams. */
#ifndef GRADING_TERM_DIRECTORY_H
#define GRADING_TERM_DIRECTORY_H

#include "grading/roster/roster.h"

#include <jansson.h>

typedef struct Person {
    char *id;
    char *shown_name;
    Name name;
    Student *student;          /* whose mark they get, or NULL if they have none */
    RosterPerson *row;         /* or NULL */
    bool in_group;             /* `student` is their Moodle group */
    bool is_group;             /* this is no person, but such a group */
    bool was_graded_earlier;   /* they have a result in the output folder, but no submission in this run */
    bool upload_is_missing;    /* and that result was for an upload of their own */
    const char *earlier_email; /* from that result, or NULL */
} Person;

typedef struct Directory {
    Students *students;
    Roster *roster; /* it may be empty */
    LIST(Person) people;
    Strings teams;     /* the names in the teams file */
    Strings team_keys; /* the team_key() of each */
} Directory;

/* Exactly one of the two is set. */
typedef struct Found {
    Person *person;
    const char *team;
} Found;

/* The roster must have been matched. It points into the list of students, so that list must already have room
 * for all who are added later. */
void directory_open(Directory *directory, Students *students, Roster *roster);
/* For somebody whose result is in the output folder, but who has no submission in this run. `entry` is theirs
 * in the history. */
void directory_add_graded_earlier(Directory *directory, const char *id, const json_t *entry);
void directory_free(Directory *directory);

/* `text` is an id, an email address, a login or a full name, or `with_teams` a team's name. Fails unless it
 * fits exactly one of them. */
bool directory_find(const Directory *directory, const char *text, bool with_teams, Found *found,
                    Problem *problem);
/* Whether `text` fits anybody, even if it fits several. */
bool directory_knows(const Directory *directory, const char *text);
/* Adds somebody who is in neither the download nor the roster. Pointers to other people become invalid. */
void directory_add(Directory *directory, const char *id, const char *name);
void directory_add_team(Directory *directory, const char *name);

/* Gives the person a mark of their own, unless they have one. A member of a group keeps the group's work, and
 * anybody else has no uploads. */
Student *directory_make_student(Directory *directory, Person *person);

#endif
