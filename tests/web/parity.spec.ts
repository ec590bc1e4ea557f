/* The page's verdicts and scenes are those of the native lab. `make web-test` takes a sample of the answers and
 * the scenes, and THOROUGH=1 takes them all. */
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { Task } from "../../framework/web/course.ts";
import type { CheckResults } from "../../framework/web/page/task/checks.ts";
import {
    IS_THOROUGH,
    MISTAKES,
    nativeHooke,
    readSite,
    SITE_OF_ALL_SHEETS,
    solution,
    writeFile,
} from "./support/course.ts";
import { expect, type Student, test } from "./support/student.ts";

test.use({ site: SITE_OF_ALL_SHEETS });
test.describe.configure({ timeout: IS_THOROUGH ? 3_600_000 : undefined });

/** In a sample, the first of every so many answers is tried. */
const ONE_IN = 16;

function allTasks(): Task[] {
    return readSite(SITE_OF_ALL_SHEETS).sheets.flatMap((sheet) => sheet.tasks);
}

function pathOf(task: Task): string {
    return task.file.replace("assignments/", "");
}

/** Compilers word their own messages differently, so of a reason only the first line counts. */
function essenceOf(json: string, folder: string): unknown {
    const { tasks } = JSON.parse(json) as CheckResults;
    return tasks.flatMap(({ functions }) =>
        functions.map(({ name, status, points, mistakes, lines, reason, given }) => ({
            name,
            status,
            points,
            mistakes,
            lines,
            given,
            reason: reason?.split("\n")[0]?.replace(folder, "assignments"),
        })),
    );
}

/** Returns the page's verdict. */
async function compareVerdicts(student: Student, task: Task, text: string, label: string): Promise<string> {
    const folder = "build/web/for-tests/answer";
    writeFile(join(folder, pathOf(task)), text);
    await student.storeFile(pathOf(task), text);
    const inPage = student.hooke("check", task.id, "--json");
    const native = nativeHooke("check", task.id, "--json", "--assignments", folder);
    const { output, errors } = await inPage;
    expect(output, errors).not.toBe("");
    expect.soft(essenceOf(output, folder), label).toEqual(essenceOf(native.output, folder));
    return output;
}

function filesIn(folder: string, start: string): [string, string][] {
    const names = readdirSync(folder).filter((name) => name.startsWith(start));
    return names.map((name) => [join(folder, name), readFileSync(join(folder, name), "utf8")]);
}

test("solutions, right variants and known mistakes", async ({ student }) => {
    await student.open();
    const answers = allTasks().flatMap((task) => {
        const texts: [string, string][] = [
            [task.file, solution(pathOf(task))],
            ...filesIn(`tests/check/variants/sheet${task.sheet}`, `${basename(task.file, ".c")}-`),
            ...filesIn(join(MISTAKES, task.id), ""),
        ];
        return texts.map(([label, text]) => ({ task, label, text }));
    });
    const chosen = answers.filter((_, index) => IS_THOROUGH || index % ONE_IN === 0);
    for (const { task, label, text } of chosen) {
        await compareVerdicts(student, task, text, label);
    }
    console.log(`Compared ${chosen.length} of ${answers.length} answers.`);
});

/** Each is a line before the hook, the hook's body, and what the verdict must say. */
const BROKEN_CODE = [
    ["", "body->mass = ;", "does not compile"],
    ["", "HkBody *none = NULL; none->id = 1;", "crashed at"],
    ["", "*(volatile int *)0 = 1;", "crashed at"],
    ["", "glm_vec3_zero(NULL);", "crashed at"],
    ["", "body->id = (int)strlen((char *)0 + (force.x > 1e30f));", "crashed at"],
    ["", 'fclose(fopen("no such file", "r"));', "crashed at"],
    ["", "float list[3]; list[500000000 + (force.x > 1e30f)] = 1;", "crashed at"],
    ["volatile int zero, one = 1;", "body->id = one / zero;", "divided an integer by zero"],
    ["int down(int n) { return down(n + 1) + 1; }", "down(0);", "overflowed the stack"],
    ["void big(void) { char list[1 << 27]; puts(list); }", "big();", "overflowed the stack"],
    ["", "for (;;);", "endless loop"],
    ["", "for (;;) *(char *)malloc(1 << 20) = 1;", "ran out of memory"],
    ["", "getchar();", "waits for input"],
    ["#include <unistd.h>", "sleep(1000);", "went to sleep"],
    ["", "exit(0);", "called exit"],
    ["", "abort();", "called abort"],
    ["", "assert(force.x > 1e30f);", "force.x > 1e30f"],
    ["", 'for (;;) puts("again");', "floods"],
    ["", "slew_to(body, force, 1);", "a hook of a later sheet"],
    ["", "glms_vec3_length(force);", "glms_vec3_length"],
    ["", "vec3s sum; body->acceleration = glms_vec3_add(sum, force);", "NaN"],
] as const;

test("broken code", async ({ student }) => {
    await student.open();
    const task = allTasks().find(({ id }) => id === "1.3") as Task;
    const includes = ["hooke/hooks.h", "assert.h", "stdio.h", "stdlib.h", "string.h"].map(
        (name) => `#include <${name}>\n`,
    );
    for (const [before, body, words] of BROKEN_CODE) {
        const text = `${includes.join("")}${before}\nvoid apply_force(HkBody *body, vec3s force)\n{\n${body}\n}\n`;
        expect.soft(await compareVerdicts(student, task, text, body), body).toContain(words);
    }
});

test("slips that cost no points", async ({ student }) => {
    await student.open();
    const task = allTasks().find(({ id }) => id === "1.3") as Task;
    for (const [slip, after] of [
        ['printf("%g", fabsf(force.x));', ""],
        ["static count; count++;", ""],
        ["later(1);", "void later(int x) { (void)x; }"],
        ["glm_vec3_norm(&force);", ""],
        ["glms_vec3_mulsubs(force, 1, force);", ""],
        ["rand();", ""],
    ]) {
        const text = `${solution(pathOf(task)).replace("\n{\n", `\n{\n${slip}\n`)}${after}\n`;
        expect.soft(JSON.parse(await compareVerdicts(student, task, text, text)).points, slip).toBe(5);
    }
});

test("cglm's quaternions are forbidden in 3.4, but only if they run", async ({ student }) => {
    await student.open();
    const task = allTasks().find(({ id }) => id === "3.4") as Task;
    for (const [statement, status] of [
        ["glms_quat_identity();", "fail"],
        ["if (m.raw[0][0] > 1e30f) glms_quat_identity();", "pass"],
    ] as const) {
        const text = `#include <cglm/struct.h>\n${solution(pathOf(task)).replace("return m;", `${statement} return m;`)}`;
        expect(JSON.parse(await compareVerdicts(student, task, text, statement)).tasks[0].status).toBe(
            status,
        );
    }
});

test("every scene matches its reference", async ({ student }) => {
    await student.open();
    const { sheets, scenes } = readSite(SITE_OF_ALL_SHEETS);
    for (const sheet of sheets.filter(({ number }) => IS_THOROUGH || number === 6 || number > 8)) {
        for (const task of sheet.tasks) {
            await student.storeFile(pathOf(task), solution(pathOf(task)));
        }
        const results = JSON.parse(
            (await student.hooke("check", String(sheet.number), "--json")).output,
        ) as CheckResults;
        const withReference = scenes.filter((scene) => scene.sheet === sheet.number && scene.hasReference);
        expect(results.scenes.filter(({ status }) => status === "match").map(({ number }) => number)).toEqual(
            withReference.map(({ number }) => number),
        );
    }
});
