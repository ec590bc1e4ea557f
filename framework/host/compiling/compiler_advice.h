/* Plain words for what gcc and clang say of a beginner's slips. */
#ifndef HOST_COMPILING_COMPILER_ADVICE_H
#define HOST_COMPILING_COMPILER_ADVICE_H

/* What most likely lies behind `message`, one error or warning among `all_messages`; or NULL. */
const char *compiler_advice(const char *message, const char *all_messages);

#endif
