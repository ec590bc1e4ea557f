/* The C library parses the parts, and knows the rules of the time zones. */
#include "grading/term/timestamp.h"

#include "platform/files.h"

#include <time.h>

static const char ZONES[] = "/usr/share/zoneinfo";

static void set_zone(const char *zone)
{
    if (zone != NULL)
        setenv("TZ", zone, 1);
    else
        unsetenv("TZ");
    tzset();
}

/* mktime() only works in this process's own zone. It corrects a date or a time that does not exist there. */
static time_t time_in_zone(struct tm *time, const char *zone)
{
    const char *own_zone = getenv("TZ");
    char *before = own_zone != NULL ? string_copy(own_zone) : NULL;
    set_zone(zone);
    time->tm_isdst = -1;
    const time_t seconds = mktime(time);
    set_zone(before);
    free(before);
    return seconds;
}

/* Only a place's name is accepted, because abbreviations such as CST mean different things to different
 * people. */
static bool is_place(const char *zone)
{
    return strchr(zone, '/') != NULL && file_exists(path_of("%s/%.200s", ZONES, zone).text);
}

/* Reads "", "Z", "UTC", "+02:00" or "UTC+02:00", as seconds east of Greenwich. */
static bool read_offset(const char *zone, long *offset)
{
    if (string_starts_in_any_case(zone, "UTC") || string_starts_in_any_case(zone, "GMT"))
        zone += strlen("UTC");
    struct tm parsed = {0};
    const char *rest = zone[0] != '\0' ? strptime(zone, "%z", &parsed) : zone;
    *offset = parsed.tm_gmtoff;
    return rest != NULL && *rest == '\0';
}

/* Returns the text after the time, or NULL. */
static const char *read_date_and_time(const char *text, struct tm *time, bool *has_seconds)
{
    const char *rest = strptime(text, "%Y-%m-%d", time);
    if (rest == NULL || time->tm_year < 0)
        return NULL;
    rest = strptime(rest + strspn(rest, "Tt, "), "%H:%M", time);
    *has_seconds = rest != NULL && *rest == ':';
    if (*has_seconds)
        rest = strptime(rest, ":%S", time);
    return rest != NULL && *rest == '.' ? rest + strspn(rest, ".0123456789") : rest;
}

bool timestamp_read(Timestamp *timestamp, const char *text, Problem *problem)
{
    struct tm written = {0};
    const char *zone = read_date_and_time(text, &written, &timestamp->has_seconds);
    if (zone == NULL)
        return FAIL(problem, "it does not start with a year, month and day, and a time on the 24-hour clock");
    zone += strspn(zone, " ");
    timestamp->has_zone = zone[0] != '\0';
    long offset = 0;
    const bool has_offset = read_offset(zone, &offset);
    if (!has_offset && !is_place(zone))
        return FAIL(problem, "\"%.60s\" is neither an offset nor a place in %s", zone, ZONES);
    struct tm corrected = written;
    timestamp->seconds = (double)(time_in_zone(&corrected, has_offset ? "UTC0" : zone) - offset);
    return (corrected.tm_mday == written.tm_mday && corrected.tm_hour == written.tm_hour) ||
           FAIL(problem, "there is no such day or hour");
}
