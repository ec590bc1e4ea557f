/* The compiler's errors and warnings, tidied up and explained for the student. */
#ifndef HOST_COMPILING_COMPILER_MESSAGES_H
#define HOST_COMPILING_COMPILER_MESSAGES_H

#include "host/compiling/module.h"

/* Each piece of advice starts with this, followed by the number of the line that it is about. */
#define ADVICE_START "Line "

/* Adds a compiler's warnings as valid UTF-8, with short paths and without mention of Hooke's temporary
 * files. Advice on the warnings that beginners often get comes first. */
void compiler_messages_tidy(const Module *module, const char *messages, Text *tidy);
/* Sets the module's failure from the messages of a compiler that could not compile it. */
void compiler_messages_explain(Module *module, const char *messages);

#endif
