/* The page can be used by keyboard alone, and axe finds nothing to object to, such as too little contrast. */
import { createRequire } from "node:module";
import type { Locator, Page } from "@playwright/test";
import type { AxeResults } from "axe-core";
import { solution } from "./support/course.ts";
import { expect, test } from "./support/student.ts";

const WRONG_SPRING = solution("sheet3/spring.c").replace("length - spring->rest_length", "length");

async function expectNoViolations(page: Page): Promise<void> {
    await page.addScriptTag({ path: createRequire(import.meta.url).resolve("axe-core") });
    for (const colorScheme of ["light", "dark"] as const) {
        await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
        const { violations }: AxeResults = await page.evaluate(
            'axe.run({ runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"] })',
        );
        const findings = violations.flatMap(({ id, nodes }) =>
            nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`),
        );
        expect.soft(findings, `${page.url()}, ${colorScheme}`).toEqual([]);
    }
}

test("every screen meets WCAG 2.1 AA, in light and in dark", async ({ student, page }) => {
    await student.open();
    await expectNoViolations(page);
    await student.open("task/3.1");
    await student.save(WRONG_SPRING.replace("float length", "int unused; float length"));
    await expect(student.verdict).toContainText("known mistake");
    await student.press("Hint");
    await student.press("One step back");
    await expectNoViolations(page);
    await student.press("Export as a web page");
    await expect(student.dialog).toContainText("not written yet");
    await expectNoViolations(page);
    await student.open("read/worksheets/README.md");
    for (const [button, text] of [
        ["Help", "Safari"],
        ["My work", "Earlier versions"],
        ["Submit sheet 3", "It would score"],
    ] as const) {
        await student.press(button);
        await expect(student.dialog).toContainText(text);
        await expectNoViolations(page);
        await student.press("Close");
    }
    await expectNoViolations(page);
});

async function tabTo(page: Page, target: Locator): Promise<void> {
    await target.waitFor();
    for (
        let presses = 0;
        presses < 200 && !(await target.evaluate((element) => element === document.activeElement));
        presses++
    ) {
        await page.keyboard.press("Escape");
        await page.keyboard.press("Tab");
    }
    await expect(target).toBeFocused({ timeout: 1 });
}

test("a task can be done and submitted by keyboard alone", async ({ student, page }) => {
    await student.open();
    await tabTo(page, page.getByRole("link", { name: "3.1 Springs" }));
    await page.keyboard.press("Enter");
    await expect(student.scene).toContainText("Waiting for your code");
    await tabTo(page, page.getByRole("button", { name: "Skip to the scene" }));
    await page.keyboard.press("Enter");
    await page.keyboard.press("v");
    await expect(page.getByRole("button", { name: "Velocities" })).toHaveAttribute("aria-pressed", "true");
    await page.keyboard.press("ArrowLeft");
    await expect(page.getByRole("button", { name: "Play", exact: true })).toBeVisible();

    const divider = page.getByRole("separator", { name: "Size of the worksheet" });
    await tabTo(page, divider);
    await page.keyboard.press("ArrowLeft");
    await expect(divider).toHaveAttribute("aria-valuenow", "27");

    await tabTo(page, student.editor);
    await student.save(solution("sheet3/spring.c"));
    await expect(student.verdict).toContainText("Passed");
    await tabTo(page, page.getByRole("button", { name: "Submit sheet 3" }));
    await Promise.all([page.waitForEvent("download"), page.keyboard.press("Enter")]);
    await expect(student.dialog).toContainText("5 of 20 points");
});
