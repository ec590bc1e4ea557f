/* Saying in plain words why a runner ended. Both functions set the child's failure. */
#ifndef LAB_AUTOPSY_H
#define LAB_AUTOPSY_H

#include "lab/child.h"

/* False if the words make no sense. */
bool autopsy_of_last_words(Child *child, LastWords *words);
/* For a runner that ended or fell silent without any. True if it ended by itself, and quickly. */
bool autopsy_of_silence(Child *child, bool out_of_patience);

#endif
