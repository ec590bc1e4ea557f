/* The host does not trust the runner's replies. Here a fake runner plays back damaged ones, and whatever they
 * hold, the host must end up with either valid data or a failure. */
#include "fixture.h"

#include "base/random.h"
#include "host/connection/connection.h"

enum {
    ROUNDS = 300
};

static void add_frame(Text *replies, int step, float x)
{
    const struct {
        FrameHead head;
        FrameBody body;
        FrameLink link;
        FrameMark mark;
    } frame = {.head = {.step = step, .settings.dt = 0.01F, .bodies = 1, .links = 1, .marks = 1},
               .body = {.id = 1, .name = "ball", .position.x = x},
               .mark.text = "label"};
    message_add(replies, REPLY_FRAME, &frame,
                sizeof frame.head + sizeof frame.body + sizeof frame.link + sizeof frame.mark);
}

static void add_good_replies(Text *replies, bool of_scene)
{
    message_add(replies, REPLY_PRINTED, "hello", 5);
    message_add(replies, REPLY_UNWRITTEN, &(int){HOOK_apply_force}, sizeof(int));
    if (of_scene) {
        /* The host repeats a run that ends in a NaN, and gets all these replies again. */
        message_add(replies, REPLY_ENGINE_MESSAGE, "careful", 7);
        message_add(replies, REPLY_KNOBS, &(Knobs){1, {{"speed", "m/s", 2, 1, 3}}}, sizeof(Knobs));
        add_frame(replies, 0, 1);
        add_frame(replies, 1, NAN);
    } else {
        message_add(replies, REPLY_CALL, &(ApplyForceCall){0}, sizeof(ApplyForceCall));
        message_add(replies, REPLY_CRASH_REPORT, &(CrashReport){.kind = FAILURE_NO_HOOK},
                    sizeof(CrashReport));
    }
}

/* Most bytes are zeros in plain numbers, where damage changes little. So aim at the others, and near them. */
static void damage(Text *replies, Random *random)
{
    for (size_t count = 1 + random_below(random, 3); count > 0; count--) {
        size_t at = random_below(random, replies->length);
        while (at > 0 && replies->chars[at] == 0 && count % 2 == 1)
            at--;
        at = (at + random_below(random, 8)) % replies->length;
        replies->chars[at] = (char)random_below(random, random_below(random, 2) == 0 ? 20 : 256);
    }
    if (random_below(random, 8) == 0)
        text_cut(replies, random_below(random, replies->length));
}

static void assert_printable(const char *string)
{
    Text clean = {0};
    text_add_printable(&clean, string, strlen(string));
    ck_assert(string_is(text_string(&clean), string));
    text_free(&clean);
}

static FailureKind play_calls(void)
{
    const Outcome *outcome = call_apply_force();
    ck_assert(!outcome->returned && outcome->finished < 3);
    assert_printable(outcome->printed[0]);
    assert_printable(outcome->failure.message);
    return outcome->failure.kind;
}

static FailureKind play_scene(const Scene *scene)
{
    Simulation *simulation = simulation_start(&host, scene, NULL);
    simulation_request(simulation, 5, 1);
    for (const Frame *frame; (frame = simulation_next(simulation, HUGE_VAL)) != NULL;) {
        FOR_EACH (const FrameBody, body, &frame->bodies) {
            ck_assert(body->shape <= FRAME_SOFT &&
                      strnlen(body->name, sizeof body->name) < sizeof body->name);
            assert_printable(body->name);
        }
        FOR_EACH (const FrameMark, mark, &frame->marks)
            ck_assert(mark->kind <= FRAME_LABEL &&
                      strnlen(mark->text, sizeof mark->text) < sizeof mark->text);
    }
    const Knobs *knobs = simulation_knobs(simulation);
    for (int i = 0; i < knobs->count; i++) {
        ck_assert(knob_is_valid(&knobs->items[i]));
        assert_printable(knobs->items[i].unit);
    }
    const Failure *failure = simulation_failure(simulation);
    ck_assert_ptr_nonnull(failure);
    assert_printable(failure->message);
    assert_printable(text_string(&simulation_log(simulation)->engine));
    const FailureKind kind = failure->kind;
    simulation_free(simulation);
    return kind;
}

/* Replaces the runner with a command that sends the contents of a file, and returns that file's path. */
static Path use_fake_runner(void)
{
    const Path recording = path_of("%s/replies", scratch_folder().text);
    strings_add_all(&host.sandbox.runner_prefix,
                    (const char *[]){"sh", "-c", "exec cat \"$0\" >&3", recording.text, NULL});
    return recording;
}

START_TEST(damaged_replies_do_no_harm)
{
    const bool of_scene = _i == 1;
    const Scene scene = scene_numbered(2);
    write_apply_force("", "");
    host.toolchain.optimise_scenes = false;
    const Path recording = use_fake_runner();
    Random random = {2024};
    int garbled = 0;
    for (int round = 0; round < ROUNDS; round++) {
        Text replies = {0};
        add_good_replies(&replies, of_scene);
        if (round > 0)
            damage(&replies, &random);
        ck_assert(file_write_text(recording.text, &replies, NULL));
        text_free(&replies);
        const FailureKind kind = of_scene ? play_scene(&scene) : play_calls();
        ck_assert_int_ne(kind, FAILURE_NONE);
        if (round == 0)
            ck_assert_int_eq(kind, of_scene ? FAILURE_NAN : FAILURE_NO_HOOK);
        garbled += kind == FAILURE_GARBLED;
    }
    ck_assert_int_gt(garbled, ROUNDS / 10);
}
END_TEST

static const MessageHead LARGEST_REPLIES[] = {
    {REPLY_PRINTED, MAX_PRINTED_AT_ONCE},
    {REPLY_UNWRITTEN, sizeof(int)},
    {REPLY_ENGINE_MESSAGE, MAX_PRINTED_AT_ONCE},
    {REPLY_CALL, sizeof(AnyCall)},
    {REPLY_DESCRIPTION, sizeof(SceneDescription)},
    {REPLY_FRAME, MAX_FRAME_SIZE},
    {REPLY_MODEL, MAX_MODEL_BYTES},
    {REPLY_KNOBS, sizeof(Knobs)},
    {REPLY_PHASE, MAX_FRAME_SIZE},
    {REPLY_HOOK_CALL, sizeof(HookCall)},
    {REPLY_NAN, sizeof(NanReport)},
    {REPLY_CRASH_REPORT, sizeof(CrashReport)},
};

/* Sends a head and then `count` bytes, which make a valid crash report if they are read as one. Returns
 * whether the host accepts that. */
static bool is_accepted(const char *recording, MessageHead head, size_t count)
{
    char *bytes = allocate(sizeof head + sizeof(CrashReport) + count, 1);
    memcpy(bytes, &head, sizeof head);
    memcpy(bytes + sizeof head, &(CrashReport){.kind = FAILURE_SLEEP}, sizeof(CrashReport));
    ck_assert(file_write(recording, bytes, sizeof head + count, NULL));
    free(bytes);

    Connection connection = {.build = &(Build){.host = &host}, .subject = "the test"};
    connection_start(&connection, NULL);
    Reply reply;
    const bool received = connection_receive(&connection, HUGE_VAL, &reply) && reply.size == head.size;
    const bool accepted = received || connection.failure.kind == FAILURE_SLEEP;
    ck_assert(accepted || connection.failure.kind == FAILURE_GARBLED);
    connection_stop(&connection);
    return accepted;
}

/* The limits for a call and for a NaN report must follow the size of the largest hook's arguments. */
START_TEST(each_kind_of_reply_has_its_own_limit)
{
    const Path recording = use_fake_runner();
    const MessageHead largest = LARGEST_REPLIES[_i];
    ck_assert(is_accepted(recording.text, largest, largest.size));
    /* One byte more is rejected from its head alone, before any of it is collected. */
    ck_assert(!is_accepted(recording.text, (MessageHead){largest.kind, largest.size + 1}, 0));
}
END_TEST

Suite *replies_suite(void)
{
    TCase *tests = NULL;
    Suite *suite = suite_with_host("replies", &tests);
    tcase_add_loop_test(tests, damaged_replies_do_no_harm, 0, 2);
    tcase_add_loop_test(tests, each_kind_of_reply_has_its_own_limit, 0, COUNT_OF(LARGEST_REPLIES));
    return suite;
}
