/* Working on the sheets after the eighth, and a game that combines two of them. */
import { SITE_OF_ALL_SHEETS, solution, solutionsOfSheet } from "./support/course.ts";
import { expect, test } from "./support/student.ts";

test.use({ site: SITE_OF_ALL_SHEETS });

test("the sheet that was set last is the latest, and its header can be read and completed", async ({
    student,
    page,
}) => {
    await student.open();
    await expect(page.getByRole("link", { name: "The latest sheet: 10" })).toBeVisible();

    await student.open("task/10.2");
    const choice = page.getByLabel("File", { exact: true });
    await choice.selectOption({ label: "hooks.h: the hooks of sheet 10" });
    await expect(student.editor).toContainText("The hooks of sheet 10");
    await choice.selectOption({ index: 0 });
    await student.write("void f(HkBallJoint *joint) { joint-");
    await page.keyboard.type(">ma");
    await expect(page.locator(".cm-tooltip-autocomplete [aria-selected] .cm-completionLabel")).toHaveText(
        "mass",
    );

    await student.save(solution("sheet10/ball_joint.c"));
    await expect(student.verdict).toContainText("Passed");
});

test("the car is driven by keys", async ({ student, page }) => {
    await student.open();
    for (const [path, text] of [...solutionsOfSheet(10), ...solutionsOfSheet(11)]) {
        await student.storeFile(path, text);
    }
    await student.open("scene/102");
    await expect(student.scene).toContainText("A game");
    await student.scene.locator("canvas").focus();
    await page.keyboard.down("ArrowUp");
    await expect(student.scene.locator(".clock")).toHaveText(/^[3-9]\./);
    await page.keyboard.up("ArrowUp");

    const { output } = await student.hooke("trace", "102", "--seconds", "0");
    expect(output).toContain("car");
});
