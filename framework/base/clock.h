/* Time that only moves forward. */
#ifndef BASE_CLOCK_H
#define BASE_CLOCK_H

/* Seconds since some fixed moment: only differences mean anything. */
double clock_seconds(void);
void clock_sleep(double seconds);

#endif
