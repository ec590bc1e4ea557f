/* No source may harm the tutor, whether or not a compiler would accept it. The sanitized build watches for
 * any stray access. `make SANITIZE=1 fuzz` runs many more rounds. */
#include "labelled_answers.h"

#include "base/random.h"
#include "base/tokens.h"
#include "host/checking/answer_code.h"
#include "tutor/interpreted_hook.h"

enum {
    ROUNDS = 40, /* for each task */
    THOROUGH_ROUNDS = 2500,
    POLLS = 2, /* after which a search is interrupted */
};

static const char *const PIECES[] = {"(",
                                     ")",
                                     "{",
                                     "}",
                                     "[",
                                     "]",
                                     ";",
                                     ",",
                                     "*",
                                     "&",
                                     ".",
                                     "->",
                                     "=",
                                     "++",
                                     "?",
                                     ":",
                                     "-",
                                     "/",
                                     "%",
                                     "<<",
                                     "0",
                                     "-1",
                                     "99999",
                                     "2147483648",
                                     "1e99",
                                     "\"",
                                     "'",
                                     "/*",
                                     "\\",
                                     "\xFF",
                                     "\n#",
                                     "\n#define x x(",
                                     "\n#if 0\n",
                                     "\n#else\n",
                                     "\n#endif\n",
                                     "\n#include \"hooks.h\"\n",
                                     "struct",
                                     "union {",
                                     "enum",
                                     "typedef",
                                     "static",
                                     "sizeof",
                                     "void",
                                     "int",
                                     "float *",
                                     "vec3",
                                     "mat3s",
                                     "HkBody",
                                     "(float *)",
                                     "(vec3s *)",
                                     "(HkManifold *)&",
                                     "(int)",
                                     "[1000]",
                                     "[]",
                                     ".raw",
                                     "while (1)",
                                     "for (;;)",
                                     "do",
                                     "switch (1)",
                                     "case 1:",
                                     "else",
                                     "return",
                                     "break;",
                                     "NULL",
                                     "memcpy"};

typedef LIST(Token) Tokens;

/* Replacing a token by another of the same kind often leaves valid C, which then reaches the machine. */
static Text damaged(const Tokens *tokens, Random *random)
{
    const size_t changes = 1 + random_below(random, 3);
    Text source = {0};
    FOR_EACH (const Token, token, tokens) {
        const Token *chosen = token;
        text_add(&source, token->starts_line                                                           ? "\n"
                          : token > tokens->items && token[-1].start + token[-1].length < token->start ? " "
                                                                                                       : "");
        const size_t kind = random_below(random, tokens->count) < changes ? 1 + random_below(random, 6) : 0;
        if (kind == 1 || kind == 2)
            text_printf(&source, " %s ", PIECES[random_below(random, COUNT_OF(PIECES))]);
        while (kind > 3 && (chosen == token || chosen->kind != token->kind))
            chosen = &tokens->items[random_below(random, tokens->count)];
        if (kind != 2 && kind != 3)
            text_add_bytes(&source, chosen->start, chosen->length);
    }
    return source;
}

static bool after_a_few_polls(void *polls)
{
    return ++*(int *)polls > POLLS;
}

/* Claims that each function has failed where the interpreter fails it. Returns whether any of them has run.
 */
static bool show_to_tutor(const Fixture *fixture, const AnswerCode *code)
{
    Program *program = read_answer(fixture->task, code);
    Machine *machine = machine_for(program);
    Verdict verdict = {0};
    bool has_run = false;
    FOR_EACH (const HookKey, key, &fixture->key->hooks) {
        const Function *function = hook_function(program, key->hook);
        int failing = 0;
        for (AnyCall call; function != NULL && failing < 5; failing++) {
            call = key->cases.items[failing].given;
            const bool returned = interpret_hook(machine, function, key->hook, &call);
            answer_align(&call, key, &key->cases.items[failing]);
            if (!returned || !case_passes(key, &key->cases.items[failing], &call))
                break;
        }
        LIST_ADD(&verdict.parts, (VerdictPart){.hook = key->hook->name,
                                               .status = VERDICT_FAIL,
                                               .failing_case = failing,
                                               .shown_case = failing});
        has_run = has_run || function != NULL;
    }
    tutor_explain(fixture->task, fixture->key, code, &verdict);
    tutor_find_lines(fixture->task, fixture->key, code, (Interruption){after_a_few_polls, &(int){0}},
                     &verdict);
    verdict_free(&verdict);
    free(machine);
    program_free(program);
    return has_run;
}

START_TEST(damaged_answers_do_no_harm)
{
    Fixture *fixture = fixture_for_index(_i);
    AnswerCode code = answer_code_of(&fixture->host, fixture->task);
    LabelledAnswer labelled = labelled_answer("tuning-1", fixture);
    WrongAnswer right = answer_with_mistakes(&labelled, "", "");
    Tokens tokens = {0};
    FOR_EACH_TOKEN (token, &right.source)
        LIST_ADD(&tokens, token);
    Random random = {(uint64_t)_i};
    int have_run = 0;
    for (int round = 0; round < (is_thorough() ? THOROUGH_ROUNDS : ROUNDS); round++) {
        text_free(&code.answer);
        code.answer = damaged(&tokens, &random);
        have_run += show_to_tutor(fixture, &code);
    }
    ck_assert_msg(have_run > 0, "none of the damaged answers was valid enough to run");
    LIST_FREE(&tokens);
    wrong_answer_free(&right);
    labelled_answer_free(&labelled);
    answer_code_free(&code);
    fixture_free(fixture);
}
END_TEST

#define HOOK "void apply_force(HkBody *body, vec3s force) {"

/* Each is a start, a piece that is repeated so many times, and an end. */
static const struct {
    const char *start, *piece;
    int count;
    const char *end;
} EXTREMES[] = {
    {HOOK "body->id = ", "(", 20000, "1;}"},
    {HOOK "body->id = ", "-", 20000, "1;}"},
    {HOOK "body->id = 1", "+1", 20000, ";}"},
    {HOOK "int i;", "i=", 20000, "1;}"},
    {HOOK, "{", 20000, "}"},
    {HOOK, "if (body) ; else ", 5000, ";}"},
    {HOOK "float a", "[1]", 20000, ";}"},
    {HOOK "float a[1] = ", "{", 20000, ";}"},
    {"", "struct {", 10000, ""},
    {HOOK "float ", "*", 20000, "a;}"},
    {HOOK, "body->torque.x += force.x * 2;", 3000, "}"},
    {HOOK, "body->torque.x += 1;\n", 200000, "}"},
    {HOOK, "{float a[1000];}", 100, "}"},
    {"#define A(x) x x x x x x x x x x\n", "A(", 30, "1))))))))))))))))))))))))))))))"},
    {"", "#define A B\n", 15000, HOOK "}"},
    {"#include \"self.h\"\n", "", 0, HOOK "}"},
    {HOOK "apply_force(body, force);}", "", 0, ""},
    {HOOK "for (;;) body->id++;}", "", 0, ""},
    {HOOK "for (float *p = force.raw;; p--) *p = 1;}", "", 0, ""},
    {HOOK "((HkManifold *)&force)->contacts[7].depth = *(float *)12345;}", "", 0, ""},
    {HOOK "float **p = (float **)&force; **p = 1; body->id = -2147483648 / -1 % 0 << 99;}", "", 0, ""},
};

START_TEST(extreme_sources_get_no_repair)
{
    Fixture *fixture = fixture_for_task("1.3");
    AnswerCode code = answer_code_of(&fixture->host, fixture->task);
    code_files_add(&code.headers, "/self.h", "#include \"self.h\"\n#include \"self.h\"\n");
    text_cut(&code.answer, 0);
    text_add(&code.answer, EXTREMES[_i].start);
    for (int i = 0; i < EXTREMES[_i].count; i++)
        text_add(&code.answer, EXTREMES[_i].piece);
    text_add(&code.answer, EXTREMES[_i].end);
    Verdict verdict = {0};
    LIST_ADD(&verdict.parts, (VerdictPart){.hook = "apply_force", .status = VERDICT_FAIL});
    tutor_explain(fixture->task, fixture->key, &code, &verdict);
    tutor_find_lines(fixture->task, fixture->key, &code, (Interruption){after_a_few_polls, &(int){0}},
                     &verdict);
    ck_assert_str_eq(text_string(&verdict.parts.items[0].repair), "");
    verdict_free(&verdict);
    answer_code_free(&code);
    fixture_free(fixture);
}
END_TEST

Suite *fuzz_suite(void)
{
    Suite *suite = suite_create("fuzz");
    add_for_each_task(suite, damaged_answers_do_no_harm);
    TCase *tests = tcase_create("extremes");
    tcase_add_loop_test(tests, extreme_sources_get_no_repair, 0, (int)COUNT_OF(EXTREMES));
    suite_add_tcase(suite, tests);
    return suite;
}
