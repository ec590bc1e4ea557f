/* What was printed, what the engine said, and which hooks are not written. */
#include "lab/scene/minutes.h"

enum {
    MOST_PRINTED = 1 << 16, /* bytes of a whole run */
    MOST_ENGINE_MESSAGES = 8,
};

static void note_printed(Minutes *minutes, const Reply *reply)
{
    Text *printed = &minutes->remarks.printed;
    if (minutes->printed_length >= MOST_PRINTED)
        return;
    minutes->printed_length += reply->size + 1;
    text_add_printable(printed, reply->bytes, reply->size);
    if (!string_ends_with(text_string(printed), "\n"))
        text_add(printed, "\n");
    if (minutes->printed_length >= MOST_PRINTED)
        text_add(printed, "(That is enough printing for one run: the rest is left out.)\n");
    else if (reply->size >= MOST_PRINTED_AT_ONCE)
        text_add(printed, "(The rest of this step's printing is left out.)\n");
}

static void note_engine_message(Minutes *minutes, const Reply *reply)
{
    Text message = {0};
    text_add_printable(&message, reply->bytes, reply->size);
    Strings *known = &minutes->engine_messages;
    if (known->count < MOST_ENGINE_MESSAGES && !strings_contain(known, text_string(&message))) {
        strings_add(known, text_string(&message));
        text_printf(&minutes->remarks.engine, "%s\n", text_string(&message));
    }
    text_free(&message);
}

static void note_unwritten(Remarks *remarks, const Course *course, const Signature *hook)
{
    if (hook == NULL || course_task_of_hook(course, hook) == NULL)
        return;
    for (size_t i = 0; i < remarks->unwritten.count; i++)
        if (remarks->unwritten.items[i] == hook)
            return;
    LIST_ADD(&remarks->unwritten, hook); /* NOLINT(bugprone-sizeof-expression): a list of pointers */
}

void minutes_take(Minutes *minutes, Child *child, const Reply *reply)
{
    if (reply->kind == REPLY_PRINTED)
        note_printed(minutes, reply);
    else if (reply->kind == REPLY_ENGINE)
        note_engine_message(minutes, reply);
    else if (reply->kind == REPLY_UNWRITTEN)
        note_unwritten(&minutes->remarks, child->build->bench->course, child_unpack_hook(child, reply));
    else
        child_reject(child);
}

void minutes_free(Minutes *minutes)
{
    LIST_FREE(&minutes->remarks.unwritten);
    text_free(&minutes->remarks.compiler);
    text_free(&minutes->remarks.engine);
    text_free(&minutes->remarks.printed);
    strings_free(&minutes->engine_messages);
}
