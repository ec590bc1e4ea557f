/* What the compiler said, made fit for the student. */
#ifndef HOST_COMPILING_COMPILER_MESSAGES_H
#define HOST_COMPILING_COMPILER_MESSAGES_H

#include "host/compiling/module.h"

/* Each line of plain words starts so, and goes on with the number of the line that it is about. */
#define ADVICE_START "Line "

/* Adds a compiler's warnings as valid UTF-8, with short paths and without the lab's own files. Plain words
 * for those that beginners meet come first. */
void compiler_messages_tidy(const Module *module, const char *messages, Text *tidy);
/* Sets the module's failure from the messages of a compiler that refused it. */
void compiler_messages_explain(Module *module, const char *messages);

#endif
