/* Writing and reading replays. After its settings, the file has one line for each input:
 *
 *     key = 240 left down
 *
 * The first number is the step. The table below says what follows it. */
#include "course/play/replay.h"

#include "course/sections.h"

#include <limits.h>

enum {
    REPLAY_FORMAT = 1
};

static const double MAX_SECONDS = 86400;

static const struct {
    const char *key, *form;
} LINES[] = {
    [INPUT_EXPERIMENT] = {"settings", "STEP DT PASSES, and any of no-warm-start explicit-euler no-gravity"},
    [INPUT_DRAG] = {"drag", "STEP BODY X Y Z X Y Z"},
    [INPUT_RELEASE] = {"release", "STEP"},
    [INPUT_PUSH] = {"push", "STEP BODY X Y Z X Y Z"},
    [INPUT_KEY] = {"key", "STEP KEY down, or STEP KEY up"},
    [INPUT_MOUSE] = {"mouse", "STEP X Y Z X Y Z down, or the same with up"},
};

static const char *const KEY_NAMES[GAME_KEY_LIMIT] = {
    [HK_KEY_LEFT] = "left", [HK_KEY_RIGHT] = "right", [HK_KEY_UP] = "up",
    [HK_KEY_DOWN] = "down", [HK_KEY_SPACE] = "space",
};

static Path name_of_key(int key)
{
    return KEY_NAMES[key] != NULL ? path_of("%s", KEY_NAMES[key]) : path_of("%c", key);
}

/* ---- Writing ---- */

/* Nine digits bring back exactly the same float. */
static void print_vectors(Text *text, vec3s first, vec3s second)
{
    for (int i = 0; i < 6; i++)
        text_printf(text, " %.9g", (double)(i < 3 ? first.raw[i] : second.raw[i - 3]));
}

static void print_settings(Text *text, const Experiment *experiment)
{
    text_printf(text, " %.9g %d%s%s%s", (double)experiment->dt, experiment->passes,
                experiment->no_warm_start ? " no-warm-start" : "",
                experiment->explicit_euler ? " explicit-euler" : "",
                experiment->no_gravity ? " no-gravity" : "");
}

static void print_input(Text *text, const Input *input)
{
    text_printf(text, "%s = %d", LINES[input->kind].key, input->step);
    if (input->kind == INPUT_EXPERIMENT) {
        print_settings(text, &input->experiment);
    } else if (input->kind == INPUT_DRAG || input->kind == INPUT_PUSH) {
        text_printf(text, " %d", input->grip.body);
        print_vectors(text, input->grip.point, input->vector);
    } else if (input->kind == INPUT_KEY) {
        text_printf(text, " %s", name_of_key(input->key).text);
    } else if (input->kind == INPUT_MOUSE) {
        print_vectors(text, input->origin, input->vector);
    }
    if (input->kind == INPUT_KEY || input->kind == INPUT_MOUSE)
        text_add(text, input->down ? " down" : " up");
    text_add(text, "\n");
}

void replay_print(Text *text, const Replay *replay, int scene)
{
    text_printf(text, "# To watch this: ./hooke run %d --replay FILE\n", scene);
    text_printf(text, "format = %d\nscene = %d\nseconds = %.9g\n", REPLAY_FORMAT, scene, replay->seconds);
    const Experiment *experiment = &replay->experiment;
    print_input(text, &(Input){.kind = INPUT_EXPERIMENT, .experiment = *experiment});
    for (int i = 0; i < experiment->knob_count; i++)
        text_printf(text, "knob = %s %.9g\n", experiment->knobs[i].name, (double)experiment->knobs[i].value);
    text_add(text, "\n[inputs]\n");
    FOR_EACH (const Input, input, &replay->inputs)
        print_input(text, input);
}

/* ---- Reading ---- */

/* The words of a line, which are taken one after another. Once one is wrong or missing, `failed` is set. */
typedef struct Words {
    Strings all;
    size_t next;
    bool failed;
} Words;

static Words words_of(const char *line)
{
    Words words = {0};
    static const char BLANKS[] = " \t\n";
    for (const char *at = line + strspn(line, BLANKS); *at != '\0'; at += strspn(at, BLANKS)) {
        const size_t length = strcspn(at, BLANKS);
        strings_printf(&words.all, "%.*s", (int)length, at);
        at += length;
    }
    return words;
}

/* Frees the words. Returns whether they were all taken, and were right. */
static bool finish_words(Words *words)
{
    const bool is_valid = !words->failed && words->next == words->all.count;
    strings_free(&words->all);
    return is_valid;
}

static const char *take_word(Words *words)
{
    words->failed |= words->next == words->all.count;
    return words->failed ? "" : words->all.items[words->next++];
}

/* Takes the next word only if it is this one. */
static bool take_if(Words *words, const char *word)
{
    const bool found =
        words->next < words->all.count && string_is_in_any_case(words->all.items[words->next], word);
    words->next += found;
    return found;
}

static double take_number(Words *words, double lowest, double highest)
{
    double number = 0;
    words->failed |= !string_to_double(take_word(words), &number) || number < lowest || number > highest;
    return words->failed ? 0 : number;
}

static int take_count(Words *words, int highest)
{
    const double number = take_number(words, 0, highest);
    words->failed |= number != floor(number);
    return (int)number;
}

static float take_float(Words *words)
{
    return (float)take_number(words, -(double)FLT_MAX, (double)FLT_MAX);
}

static vec3s take_vector(Words *words)
{
    vec3s vector;
    for (int i = 0; i < 3; i++)
        vector.raw[i] = take_float(words);
    return vector;
}

static int take_key(Words *words)
{
    for (int key = 0; key < GAME_KEY_LIMIT; key++)
        if (is_game_key(key) && take_if(words, name_of_key(key).text))
            return key;
    words->failed = true;
    return 0;
}

static void take_settings(Words *words, Experiment *experiment)
{
    experiment->dt = (float)take_number(words, 0, MAX_EXPERIMENT_STEP);
    words->failed |= experiment->dt != 0 && experiment->dt < (float)MIN_EXPERIMENT_STEP;
    experiment->passes = take_count(words, MAX_EXPERIMENT_PASSES);
    for (bool found = true; found;) {
        const size_t before = words->next;
        experiment->no_warm_start |= take_if(words, "no-warm-start");
        experiment->explicit_euler |= take_if(words, "explicit-euler");
        experiment->no_gravity |= take_if(words, "no-gravity");
        found = words->next > before;
    }
}

static bool parse_input(const char *line, Input *input)
{
    Words words = words_of(line);
    input->step = take_count(&words, INT_MAX / 2);
    if (input->kind == INPUT_EXPERIMENT) {
        take_settings(&words, &input->experiment);
    } else if (input->kind == INPUT_DRAG || input->kind == INPUT_PUSH) {
        input->grip.body = take_count(&words, INT_MAX);
        input->grip.point = take_vector(&words);
        input->vector = take_vector(&words);
    } else if (input->kind == INPUT_KEY) {
        input->key = take_key(&words);
    } else if (input->kind == INPUT_MOUSE) {
        input->origin = take_vector(&words);
        input->vector = take_vector(&words);
    }
    if (input->kind == INPUT_KEY || input->kind == INPUT_MOUSE) {
        input->down = take_if(&words, "down");
        words.failed |= !input->down && !take_if(&words, "up");
    }
    return finish_words(&words);
}

static bool read_input(const SectionFile *file, const Entry *entry, Input *input, Problem *problem)
{
    for (size_t kind = 0; kind < COUNT_OF(LINES); kind++)
        if (string_is(entry->key, LINES[kind].key)) {
            input->kind = (InputKind)kind;
            return parse_input(entry->value, input) ||
                   FAIL_AT(problem, file, entry->line, "write `%s = %s`.", entry->key, LINES[kind].form);
        }
    return FAIL_AT(problem, file, entry->line, "`%s` belongs above [inputs].", entry->key);
}

static bool read_inputs(Replay *replay, const SectionFile *file, const Section *section, Problem *problem)
{
    if (!string_is_in_any_case(section->name, "inputs"))
        return FAIL_AT(problem, file, section->line, "a replay has only [inputs], and no [%s].",
                       section->name);
    int last_step = 0;
    FOR_EACH (const Entry, entry, &section->entries) {
        Input input = {0};
        if (!read_input(file, entry, &input, problem))
            return false;
        if (input.step < last_step)
            return FAIL_AT(problem, file, entry->line, "step %d comes after step %d. Put them in order.",
                           input.step, last_step);
        last_step = input.step;
        /* The viewer counts time in steps, so their length cannot change during a run. */
        input.experiment.dt = replay->experiment.dt;
        LIST_ADD(&replay->inputs, input);
    }
    return true;
}

static bool read_knob(Replay *replay, const SectionFile *file, const Entry *entry, Problem *problem)
{
    Words words = words_of(entry->value);
    const char *name = take_word(&words);
    const float value = take_float(&words);
    const bool added = experiment_add_setting(&replay->experiment, name, value);
    return (finish_words(&words) && added) ||
           FAIL_AT(problem, file, entry->line, "write `knob = NAME VALUE`, for at most %d knobs.",
                   MAX_SCENE_KNOBS);
}

static bool read_head_entry(Replay *replay, const SectionFile *file, const Entry *entry, Problem *problem)
{
    if (string_is(entry->key, "knob"))
        return read_knob(replay, file, entry, problem);
    if (string_is(entry->key, "seconds"))
        return (string_to_double(entry->value, &replay->seconds) && replay->seconds >= 0 &&
                replay->seconds <= MAX_SECONDS) ||
               FAIL_AT(problem, file, entry->line, "`seconds` takes a number from 0 to %g.", MAX_SECONDS);
    if (string_is(entry->key, "format") || string_is(entry->key, "scene"))
        return true;
    Input start = {.experiment = replay->experiment};
    if (!read_input(file, entry, &start, problem))
        return false;
    replay->experiment = start.experiment;
    return start.kind == INPUT_EXPERIMENT ||
           FAIL_AT(problem, file, entry->line, "`%s` belongs below a line `[inputs]`.", entry->key);
}

static bool belongs_to_scene(const SectionFile *file, int scene, Problem *problem)
{
    const Entry *entry = section_entry(&file->head, "scene");
    int number = 0;
    if (entry == NULL || !string_to_int(entry->value, &number))
        return FAIL(problem, "%s does not say which scene it replays. Add the line `scene = %d` at its top.",
                    file->path.text, scene);
    return number == scene || FAIL(problem, "%s is a replay of scene %d, and not of scene %d. Open that one.",
                                   file->path.text, number, scene);
}

bool replay_read(Replay *replay, const char *path, int scene, Problem *problem)
{
    static const char *const keys[] = {"scene",   "seconds", "knob", "settings", "drag",
                                       "release", "push",    "key",  "mouse",    NULL};
    SectionFile file = {0};
    *replay = (Replay){0};
    bool read =
        sections_read(&file, path, REPLAY_FORMAT, keys, problem) && belongs_to_scene(&file, scene, problem);
    FOR_EACH (const Entry, entry, &file.head.entries)
        read = read && read_head_entry(replay, &file, entry, problem);
    FOR_EACH (const Section, section, &file.sections)
        read = read && read_inputs(replay, &file, section, problem);
    sections_free(&file);
    return read;
}

void replay_free(Replay *replay)
{
    LIST_FREE(&replay->inputs);
    *replay = (Replay){0};
}
