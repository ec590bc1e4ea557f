/* What helps a student along: the editor, the hints, the downloads and the scene of their own. */
import { readFileSync } from "node:fs";
import { nativeHooke, solution } from "./support/course.ts";
import { expect, test } from "./support/student.ts";

const SPRING = solution("sheet3/spring.c");
const START_OF_HOOK =
    "#include <hooke/hooks.h>\n#include <stdio.h>\nvoid spring_update_acceleration(const HkSpring *spring, HkBody *a, HkBody *b) {\n";

test("the editor completes cglm's functions and the structs' fields", async ({ student, page }) => {
    await student.open("task/3.1");
    for (const [typed, offered] of [
        ["glms_vec3_do", "glms_vec3_dot"],
        ["spring->sti", "stiffness"],
        ["a->velocity.r", "raw"],
    ] as const) {
        await student.write(START_OF_HOOK);
        await page.keyboard.type(typed);
        await expect(page.locator(".cm-tooltip-autocomplete [aria-selected] .cm-completionLabel")).toHaveText(
            offered,
        );
    }
});

test("errors, warnings and crashes are marked on their lines, and broken code never stops the page", async ({
    student,
    page,
}) => {
    const marked = (kind: string) => page.locator(".cm-line", { has: page.locator(`.cm-lintRange-${kind}`) });
    await student.open("task/3.1");
    await student.save(`${START_OF_HOOK}a->speed = 1;\n}\n`);
    await expect(student.verdict).toContainText("does not compile");
    await expect(marked("error")).toHaveText("a->speed = 1;");
    await expect(student.scene).toContainText("does not compile");

    await student.save(`${START_OF_HOOK}float unused;\nprintf("<b>k is %g</b>", spring->stiffness);\n}\n`);
    await expect(marked("warning")).toHaveText("float unused;");
    await expect(student.verdict.locator(".printed")).toContainText("<b>k is");
    await expect(student.scene.locator(".printed")).toContainText("<b>k is 50</b>");

    await student.save(`${START_OF_HOOK}for (;;);\n}\n`);
    await expect(student.verdict).toContainText("endless loop");
    await expect(marked("error")).toHaveText("for (;;);");
    await expect(student.verdict).not.toContainText(/\.\/hooke|--\w/);

    // This one is still looping when the next save comes.
    await student.save(`${START_OF_HOOK}while (a);\n}\n`);
    await student.save(SPRING);
    await expect(student.verdict).toContainText("Passed");
    await expect(marked("error")).toHaveCount(0);
});

test("hints come one at a time, and a reset has a way back", async ({ student, page }) => {
    await student.open("task/3.1");
    await student.press("Hint");
    await expect(student.verdict).toContainText("Hint 1 of 4");
    await expect(student.verdict).not.toContainText("Hint 2");
    await student.press(/next hint/);
    await expect(student.verdict).toContainText("Damping depends only on");

    await student.write("// my first try");
    await student.press("Reset");
    await expect(student.editor).toContainText("HK_TODO");
    await student.press("Undo reset");
    await expect(student.editor).toHaveText("// my first try");
    await student.press("Reset");
    await page.reload();
    await student.press("Earlier versions");
    await student.press("Restore");
    await expect(student.editor).toHaveText("// my first try");
});

test("a trace and a screenshot can be downloaded", async ({ student }) => {
    await student.open("task/3.1");
    await student.storeFile("sheet3/impulse.c", solution("sheet3/impulse.c"));
    await student.save(SPRING);
    const trace = readFileSync(await (await student.download("Download a trace")).path(), "utf8");
    expect(trace === nativeHooke("trace", "7", "--solution").output, "the trace is the native one").toBe(
        true,
    );
    const screenshot = readFileSync(await (await student.download("Download a screenshot")).path());
    expect(screenshot.toString("latin1", 1, 4)).toBe("PNG");
    // A blank picture of this size takes about 4 kB.
    expect(screenshot.length).toBeGreaterThan(20_000);
});

test("a student can build a scene, and edit one of the course's", async ({ student, page }) => {
    await student.open("scene/26");
    const own = readFileSync("scenes/26_your_own.c", "utf8").replace(".sheet = 8", ".sheet = 2");
    await student.save(`#include <stdio.h>\n${own.replace("HK_BODY(", 'puts("my world"); HK_BODY(')}`);
    await expect(student.scene.locator(".printed")).toContainText("my world");

    await student.open("task/2.3");
    await page.getByLabel("File").selectOption("scenes/04_settling.c");
    await student.save(readFileSync("scenes/04_settling.c", "utf8").replace("0.02f", "1.0f"));
    await expect(student.scene).toContainText("You have edited this scene");
    await student.press("Reset");
    await expect(student.scene).not.toContainText("You have edited this scene");
});

test("the worksheet and the scene do not wait for the compiler, which can be tried again", async ({
    student,
    page,
    host,
}) => {
    host.stalled = /llvm\.core/;
    await student.open("task/3.1");
    await expect(student.scene).toContainText("Waiting for your code");
    await expect(page.getByRole("progressbar", { name: "Downloading the C compiler" })).toBeVisible();

    host.stalled = undefined;
    host.unreachable = /llvm\.core/;
    await page.reload();
    await student.save(SPRING);
    // Each new job makes the page try again by itself, and the scene's is the last one.
    await expect(student.scene).toContainText("Compiling");
    await expect(page.getByRole("alert")).toContainText("The compiler could not be loaded");
    host.unreachable = undefined;
    await student.press("Try again");
    await expect(student.verdict).toContainText("Passed");
});

test("without WebGL the checks still work, and the page says why there is no scene", async ({
    student,
    page,
}) => {
    await page.addInitScript("HTMLCanvasElement.prototype.getContext = () => null");
    await student.open("task/3.4");
    await expect(student.scene).toContainText("Scenes need WebGL 2");
    await student.save(solution("sheet3/quaternion.c"));
    await expect(student.verdict).toContainText("Passed");
    await student.press("Compare my run with the reference");
    await expect(student.scene).toContainText("Scene 1 matches the reference");
});
