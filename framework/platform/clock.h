/* Time that only moves forward. */
#ifndef PLATFORM_CLOCK_H
#define PLATFORM_CLOCK_H

/* Seconds since some fixed moment: only differences mean anything. */
double clock_seconds(void);
void clock_sleep(double seconds);

#endif
