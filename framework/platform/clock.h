/* A clock for measuring how long things take. It never goes backward, even if the user changes the date. */
#ifndef PLATFORM_CLOCK_H
#define PLATFORM_CLOCK_H

/* Seconds since some arbitrary moment, so only the difference between two readings is useful. */
double clock_seconds(void);
void clock_sleep(double seconds);

#endif
