/* Plain-language advice on the errors and warnings that beginners get from gcc and clang. */
#ifndef HOST_COMPILING_COMPILER_ADVICE_H
#define HOST_COMPILING_COMPILER_ADVICE_H

/* The most likely cause of `message`, which is one error or warning among `all_messages`. NULL if we have no
 * advice on it. */
const char *compiler_advice(const char *message, const char *all_messages);

#endif
