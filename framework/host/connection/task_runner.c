/* Compiles what a task needs, sends batches of calls to a runner process, and collects the replies. */
#include "host/connection/task_runner.h"

#include "base/random.h"
#include "host/connection/connection.h"
#include "host/rewriting/traps.h"
#include "platform/files.h"

#include <stdio.h>

/* How much printed output one runner keeps in total. After that, notes only say that the output was cut. */
enum {
    MAX_PRINTED_BYTES = 1 << 20
};

struct TaskRunner {
    const Task *task;
    Build build; /* the task's own module comes first */
    Connection connection;
    Strings printed; /* owns the text that the notes point to */
    size_t printed_length;
    HookCaller caller;
    Failure most_doubtful;

    TaskRunner *trapped; /* runs a copy of the module with traps; NULL if none is needed */
    uint64_t traps_hash; /* of the forbidden names that the copy was made for */
};

/* A shared object holds the name of every function that it calls, so searching its bytes is enough. */
static bool mentions_hook_of(const Text *library, const Task *task)
{
    for (size_t i = 0; i < task->hooks.count; i++) {
        const char *name = task->hooks.items[i]->name;
        if (text_contains_bytes(library, name, strlen(name) + 1))
            return true;
    }
    return false;
}

static bool has_task(const Build *build, const Task *task)
{
    FOR_EACH (const Module, module, &build->modules)
        if (module->task == task)
            return true;
    return false;
}

/* Adds the tasks whose hooks the module at `index` calls. Other tasks are not even compiled, so an error in
 * one of them cannot affect this task. */
static void add_dependencies(TaskRunner *runner, size_t index)
{
    Build *build = &runner->build;
    Text library = {0};
    if (build->modules.items[index].state == MODULE_READY)
        file_read(build->modules.items[index].library.text, &library, NULL);
    FOR_EACH (const Sheet, sheet, &build->host->course->sheets)
        FOR_EACH (const Task, task, &sheet->tasks)
            if (sheet_may_use(runner->task->sheet, sheet->number) && !has_task(build, task) &&
                mentions_hook_of(&library, task)) {
                const Module wanted = module_or_stub(&build->host->sources, task, runner->task->sheet);
                build_add(build, &wanted);
            }
    text_free(&library);
}

static TaskRunner *open_module(Host *host, const Module *wanted);

static void keep_if_most_doubtful(TaskRunner *runner, const Failure *failure)
{
    if (failure->repeats_needed > runner->most_doubtful.repeats_needed)
        runner->most_doubtful = *failure;
}

/* The next functions make a task runner into a HookCaller. */

static bool call_in_runner(void *runner, Batch *batch)
{
    return task_runner_call(runner, batch);
}

static bool call_in_new_runner(void *context, Batch *batch)
{
    TaskRunner *runner = context;
    TaskRunner *fresh = task_runner_open(runner->build.host, runner->task);
    const bool returned = task_runner_call(fresh, batch);
    keep_if_most_doubtful(runner, &fresh->most_doubtful);
    for (size_t i = 0; batch->notes != NULL && i < batch->count; i++) {
        strings_add(&runner->printed, batch->notes[i].printed);
        batch->notes[i].printed = runner->printed.items[runner->printed.count - 1];
    }
    task_runner_close(fresh);
    return returned;
}

static void close_trapped_copy(TaskRunner *runner)
{
    if (runner->trapped != NULL)
        remove(task_runner_module(runner->trapped)->source.text);
    task_runner_close(runner->trapped);
    runner->trapped = NULL;
}

static bool open_trapped_copy(TaskRunner *runner, const char *const *forbidden, Failure *failure)
{
    const Module *module = task_runner_module(runner);
    close_trapped_copy(runner);
    if (module->state != MODULE_READY || !traps_are_needed(module, forbidden))
        return true;
    Module wanted = {.task = module->task, .students = module->students};
    if (traps_write_source(runner->build.host, module, forbidden, &wanted.source, failure))
        runner->trapped = open_module(runner->build.host, &wanted);
    return runner->trapped != NULL;
}

static bool call_with_traps(void *context, const char *const *forbidden, Batch *batch)
{
    TaskRunner *runner = context;
    uint64_t hash = 1;
    for (const char *const *start = forbidden; *start != NULL; start++)
        hash = hash_string(hash, *start);
    const bool opened = hash == runner->traps_hash || open_trapped_copy(runner, forbidden, &batch->failure);
    runner->traps_hash = opened ? hash : 0;
    if (opened && (runner->trapped == NULL || task_runner_call(runner->trapped, batch)))
        return true;
    keep_if_most_doubtful(runner, &batch->failure);
    /* Otherwise an answer could escape the traps by not compiling with them. */
    const bool compiled = opened && task_runner_module(runner->trapped)->state == MODULE_READY;
    if (!compiled && batch->failure.kind != FAILURE_HOST)
        failure_set(
            &batch->failure, FAILURE_TRAP,
            "The file mentions a forbidden function, and Hooke cannot tell whether it runs. Remove it.");
    return false;
}

static TaskRunner *open_module(Host *host, const Module *wanted)
{
    TaskRunner *runner = NEW(TaskRunner);
    runner->task = wanted->task;
    runner->build.host = host;
    runner->connection.build = &runner->build;
    build_add(&runner->build, wanted);
    for (size_t i = 0; i < runner->build.modules.count; i++) {
        build_wait(&runner->build, HUGE_VAL);
        add_dependencies(runner, i);
    }
    const Module *module = task_runner_module(runner);
    runner->caller = (HookCaller){
        .context = runner,
        .call = call_in_runner,
        .call_in_fresh_copy = call_in_new_runner,
        .call_with_traps = call_with_traps,
        .warnings = module->state == MODULE_READY ? text_string(&module->warnings) : "",
    };
    return runner;
}

TaskRunner *task_runner_open(Host *host, const Task *task)
{
    const Module wanted = module_of_task(&host->sources, task, task->sheet);
    return open_module(host, &wanted);
}

const HookCaller *task_runner_caller(const TaskRunner *runner)
{
    return &runner->caller;
}

const Module *task_runner_module(const TaskRunner *runner)
{
    return &runner->build.modules.items[0];
}

static char *next_call(const Batch *batch)
{
    return (char *)batch->calls + batch->finished * batch->hook->size;
}

static void send_calls(TaskRunner *runner, const Batch *batch, bool reply_at_once)
{
    const size_t count = batch->count - batch->finished;
    Text request = {0};
    Text message = {0};
    text_add_bytes(&request, &(CallsRequest){(int)batch->hook->id, (int)count, reply_at_once},
                   sizeof(CallsRequest));
    text_add_bytes(&request, next_call(batch), count * batch->hook->size);
    message_add(&message, REQUEST_CALLS, request.chars, request.length);
    connection_send(&runner->connection, &message);
    text_free(&request);
    text_free(&message);
}

static void note_printed(TaskRunner *runner, const Reply *reply, CallNote *note)
{
    const bool has_room = runner->printed_length < MAX_PRINTED_BYTES;
    note->printed_was_cut = !has_room || reply->size >= MAX_PRINTED_AT_ONCE;
    if (!has_room)
        return;
    strings_add(&runner->printed, text_string(&runner->connection.last_printed));
    runner->printed_length += reply->size + 1;
    note->printed = runner->printed.items[runner->printed.count - 1];
}

static void note_unwritten(TaskRunner *runner, const Signature *hook, CallNote *note)
{
    if (course_task_of_hook(runner->build.host->course, hook) == runner->task)
        note->todo = true;
    else
        note->unwritten = hook;
}

static void collect_results(TaskRunner *runner, Batch *batch)
{
    Connection *connection = &runner->connection;
    CallNote discarded = {0};
    for (Reply reply; batch->finished < batch->count && connection_receive(connection, HUGE_VAL, &reply);) {
        CallNote *note = batch->notes != NULL ? &batch->notes[batch->finished] : &discarded;
        if (reply.kind == REPLY_PRINTED)
            note_printed(runner, &reply, note);
        else if (reply.kind == REPLY_UNWRITTEN)
            note_unwritten(runner, connection_unpack_hook(connection, &reply), note);
        else if (reply.kind == REPLY_CALL &&
                 connection_unpack(connection, &reply, next_call(batch), batch->hook->size))
            batch->finished++;
        else
            connection_reject(connection);
    }
}

static void run_rest_of_batch(TaskRunner *runner, Batch *batch, bool reply_at_once)
{
    Connection *connection = &runner->connection;
    connection->subject = batch->hook->name;
    if (!connection->running)
        connection_start(connection, batch->hook);
    send_calls(runner, batch, reply_at_once);
    collect_results(runner, batch);
    if (connection->failure.kind != FAILURE_NONE || runner->build.host->toolchain.mode == RUN_GDB)
        connection_stop(connection);
}

static bool run_batch(TaskRunner *runner, Batch *batch)
{
    const Module *module = task_runner_module(runner);
    batch->finished = 0;
    batch->failure = module->failure;
    for (size_t i = 0; batch->notes != NULL && i < batch->count; i++)
        batch->notes[i] = (CallNote){.printed = ""};
    if (module->state != MODULE_READY || batch->count == 0)
        return module->state == MODULE_READY;

    run_rest_of_batch(runner, batch, false);
    if (runner->connection.failure.kind == FAILURE_NONE)
        return true;
    batch->failure = runner->connection.failure;
    if (batch->failure.file[0] == '\0')
        failure_place(&batch->failure, module->source.text, 0);
    /* The child sends its results in groups. If it died without a report, the unsent ones are lost, and we
     * cannot tell which call killed it. To find out, run the rest again with a reply after every call. The
     * last call can be left out, since it must be the one if all the others return. */
    if (runner->connection.died_silently && batch->finished + 1 < batch->count) {
        Batch all_but_last = *batch;
        all_but_last.count--;
        run_rest_of_batch(runner, &all_but_last, true);
        batch->finished = all_but_last.finished;
        if (runner->connection.failure.kind == FAILURE_HOST)
            batch->failure = runner->connection.failure;
    }
    return false;
}

bool task_runner_call(TaskRunner *runner, Batch *batch)
{
    const bool returned = run_batch(runner, batch);
    if (!returned)
        keep_if_most_doubtful(runner, &batch->failure);
    return returned;
}

const Failure *task_runner_most_doubtful_failure(const TaskRunner *runner)
{
    return &runner->most_doubtful;
}

void task_runner_close(TaskRunner *runner)
{
    if (runner == NULL)
        return;
    close_trapped_copy(runner);
    connection_stop(&runner->connection);
    build_free(&runner->build);
    strings_free(&runner->printed);
    free(runner);
}
