/* Moodle writes a submission's status in the teacher's language, as parts with " - " between them:
 *
 *   the state              "Submitted for grading", or "Draft (not submitted)"
 *   [the lateness]         "2 days 3 hours late"
 *   [others]               "Graded", "Extension granted until: Monday, 3 May 2027, 2:05 PM", and the like
 *
 * In every language that we have seen, only a draft has parentheses in its state, and the lateness is the
 * only part with a number but no colon. */
#include "grading/roster/status.h"

#include "grading/term/deadline.h"

#include <ctype.h>

static const char DIGITS[] = "0123456789";
static const char BETWEEN_PARTS[] = " - ";

/* The units of Moodle's English, German, French, Spanish, Portuguese, Italian and Dutch. */
static const struct {
    double seconds;
    const char *words;
} units[] = {
    {365 * SECONDS_PER_DAY,
     " year years jahr jahre an ans année années año años ano anos anno anni jaar jaren "},
    {SECONDS_PER_DAY, " day days tag tage tagen jour jours día días dia dias giorno giorni dag dagen "},
    {SECONDS_PER_HOUR, " hour hours stunde stunden heure heures hora horas ora ore uur uren "},
    {60, " min mins minute minutes minuten minuto minutos minuti minuut "},
    {1, " sec secs second seconds sek sekunde sekunden s seg segundo segundos secondo secondi seconde "
        "secondes seconden "},
};

/* Returns 0 if the text does not start with a unit that we know. */
static double seconds_in_unit(const char *text)
{
    text += strspn(text, " ");
    const Path word = path_of(" %.*s ", (int)strcspn(text, " .,'"), text);
    for (size_t i = 0; i < COUNT_OF(units); i++)
        if (strstr(units[i].words, word.text) != NULL)
            return units[i].seconds;
    return 0;
}

static bool read_duration(const char *part, double *seconds)
{
    *seconds = 0;
    for (const char *at = strpbrk(part, DIGITS); at != NULL; at = strpbrk(at, DIGITS)) {
        const double count = (double)strtol(at, NULL, 10);
        at += strspn(at, DIGITS);
        if (seconds_in_unit(at) == 0)
            return false;
        *seconds += count * seconds_in_unit(at);
    }
    return true;
}

static void read_later_part(const char *part, HandIn *hand_in)
{
    const char *colon = strchr(part, ':');
    double seconds = 0;
    if (strpbrk(part, DIGITS) == NULL)
        return;
    const bool is_duration = read_duration(part, &seconds);
    if (colon == NULL && is_duration)
        hand_in->seconds_late = seconds;
    else if (colon == NULL || is_duration) /* an unknown language, or "Assignment is overdue by: 2 days" */
        hand_in->timing = TIMING_MAYBE_LATE;
}

/* If there is a submission all the same, then the worksheet is older than it. */
static bool says_no_submission(const char *state)
{
    static const char *const starts[] = {"no ",  "kein",   "pas ",   "aucun", "sin ",
                                         "sem ", "nenhum", "nessun", "geen "};
    for (size_t i = 0; i < COUNT_OF(starts); i++)
        if (string_starts_with(state, starts[i]))
            return true;
    return false;
}

HandIn hand_in_of_moodle_status(const char *status)
{
    HandIn hand_in = {.timing = TIMING_KNOWN};
    copy_printable(hand_in.status, sizeof hand_in.status, status);
    Path parts = path_of("%s%s", hand_in.status, BETWEEN_PARTS);
    for (char *at = parts.text; *at != '\0'; at++)
        *at = (char)tolower((unsigned char)*at);
    char *part = parts.text;
    for (char *end; (end = strstr(part, BETWEEN_PARTS)) != NULL; part = end + strlen(BETWEEN_PARTS)) {
        *end = '\0';
        if (part == parts.text)
            hand_in.draft = strchr(part, '(') != NULL || strstr(part, "（") != NULL;
        else
            read_later_part(part, &hand_in);
    }
    if (says_no_submission(parts.text))
        hand_in.timing = TIMING_MAYBE_LATE;
    if (hand_in.timing != TIMING_KNOWN)
        hand_in.seconds_late = 0;
    return hand_in;
}

/* Where the title is in another language, the column shows by having a status of several parts. */
static size_t find_status_column(const Roster *roster)
{
    const Columns *columns = &roster->columns;
    const size_t titled = FIND_COLUMN(&roster->table.rows.items[columns->header], "Status", "Statut",
                                      "Estado", "Estatus", "Stato");
    if (titled != NO_COLUMN || columns->blind)
        return titled != NO_COLUMN ? titled : columns->name;
    FOR_EACH (const size_t, column, &columns->details)
        FOR_EACH (const RosterPerson, person, &roster->people)
            if (*column != columns->group && strstr(cell_value(person->row, *column), BETWEEN_PARTS) != NULL)
                return *column;
    return NO_COLUMN;
}

/* "Grade can be changed" follows the maximum, or the state of the marking workflow if there is one. */
static bool is_locked(const Roster *roster, const RosterPerson *person)
{
    static const char *const no[] = {"No", "Nein", "Non", "Não",   "Nee", "Nej", "Nei", "Nie",
                                     "Ne", "Nem",  "Ei",  "Hayır", "Нет", "Ні",  "否",  "いいえ"};
    const Row *header = &roster->table.rows.items[roster->columns.header];
    const size_t titled = FIND_COLUMN(header, "Grade can be changed");
    const size_t first = titled != NO_COLUMN ? titled : roster->columns.maximum + 1;
    for (size_t column = first; column <= first + (titled != NO_COLUMN ? 0 : 1); column++)
        for (size_t i = 0; i < COUNT_OF(no); i++)
            if (string_is_in_any_case(cell_value(person->row, column), no[i]))
                return true;
    return false;
}

const char *roster_section(const Roster *roster, const RosterPerson *person)
{
    const size_t column =
        roster->columns.section != NO_COLUMN ? roster->columns.section : roster->columns.group;
    return cell_value(person->row, column);
}

void roster_read_statuses(Roster *roster)
{
    const bool from_moodle = roster->columns.lms == LMS_MOODLE;
    const size_t status = from_moodle ? find_status_column(roster) : NO_COLUMN;
    FOR_EACH (RosterPerson, person, &roster->people) {
        person->locked = from_moodle && is_locked(roster, person);
        if (person->student == NULL)
            continue;
        Student *student = person->student;
        if (student->section == NULL && roster_section(roster, person)[0] != '\0')
            student->section = decode_name(roster_section(roster, person), WINDOWS_TEXT);
        const HandIn hand_in = hand_in_of_moodle_status(cell_value(person->row, status));
        /* Plain folders may have been handed in elsewhere, and then Moodle knows no time for them. */
        if (status == NO_COLUMN ||
            !(student->lms == LMS_MOODLE || (student->lms == LMS_NONE && hand_in.timing == TIMING_KNOWN)))
            continue;
        HandIn *known = &student->circumstances.hand_in;
        /* The members of a group may have different extensions in Moodle, and then no one time holds for all.
         */
        if (known->timing == TIMING_UNKNOWN)
            *known = hand_in;
        else if (known->seconds_late != hand_in.seconds_late)
            *known = hand_in_of_disagreeing(known, &hand_in);
    }
}
