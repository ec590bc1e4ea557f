/* Saying in plain words why a runner ended. Both functions set the child's failure. */
#ifndef HOST_CONNECTION_CRASH_REPORT_H
#define HOST_CONNECTION_CRASH_REPORT_H

#include "host/connection/connection.h"

/* False if the words make no sense. */
bool explain_crash_report(Connection *child, CrashReport *words);
/* For a runner that ended or fell silent without any. True if it ended by itself, and quickly. */
bool explain_silent_end(Connection *child, bool out_of_patience);

#endif
