/* Playing with a scene on the page: knobs, plots, the inside of a step, and the games. */
import { readFileSync } from "node:fs";
import type { Locator } from "@playwright/test";
import { nativeHooke, SITE_OF_SHEET_8, solutionsOfSheet, writeFile } from "./support/course.ts";
import { expect, type Student, test } from "./support/student.ts";

async function openSolved(student: Student, sheet: number, place: string): Promise<Locator> {
    await student.open();
    for (const [path, text] of solutionsOfSheet(sheet)) {
        await student.storeFile(path, text);
    }
    await student.open(place);
    return student.scene.locator("canvas");
}

async function downloadText(student: Student, button: string): Promise<string> {
    return readFileSync(await (await student.download(button)).path(), "utf8");
}

test("a slider changes the run as --set does, and the usual values bring the reference back", async ({
    student,
    page,
}) => {
    const canvas = await openSolved(student, 3, "scene/7");
    await expect(student.scene).toContainText("Matches");
    await canvas.press("m");
    await expect(student.scene.locator(".clock")).toHaveText("2.000 s");
    await student.press("Keep as ghost");
    const usual = await canvas.screenshot();

    const slider = page.getByRole("slider", { name: "stiffness" });
    const { x, y, width, height } = (await slider.boundingBox()) ?? { x: 0, y: 0, width: 0, height: 0 };
    await page.mouse.move(x + width / 3, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + width + 20, y + height / 2, { steps: 4 });
    await page.mouse.up();
    await expect(page.getByLabel("Exact value of stiffness")).toHaveValue("5000");
    await expect(student.scene).toContainText("Reference hidden");
    await expect(student.scene.locator(".clock")).toHaveText("2.000 s");
    await expect.poll(async () => usual.equals(await canvas.screenshot())).toBe(false);

    await page.getByLabel("Exact value of damping").fill("0,25");
    await page.keyboard.press("Enter");
    await expect(page.getByLabel("Exact value of damping")).toHaveValue("0.25");
    const native = nativeHooke(
        "trace",
        "7",
        "--solution",
        "--set=stiffness=5000",
        "--set=damping=0.25",
    ).output;
    expect((await downloadText(student, "Download a trace")) === native, "the traces agree").toBe(true);

    // A switch that starts the viewer again must not lose the knobs.
    await student.press("No warm starting");
    await expect(page).toHaveURL(/stiffness%3D5000/);
    await expect(page.getByLabel("Exact value of damping")).toHaveValue("0.25");
    await student.press("Usual values");
    await expect(student.scene).toContainText("Matches");
    await expect(page.getByRole("button", { name: "No warm starting" })).toHaveAttribute(
        "aria-pressed",
        "false",
    );
});

test("a link sets knobs and plots, and a bad one names the knobs that exist", async ({ student, page }) => {
    await student.open("scene/7?set=stiffness=500&plots=height:ball2");
    await expect(page.getByLabel("Exact value of stiffness")).toHaveValue("500");
    await page.getByLabel("Body").selectOption("ball2");
    await expect(page.getByRole("button", { name: "height" })).toHaveAttribute("aria-pressed", "true");
    await student.press("tension to ball0");
    await expect(page.getByRole("button", { name: "tension to ball0" })).toHaveAttribute(
        "aria-pressed",
        "true",
    );

    await student.open("scene/7?set=stifness=5");
    await expect(student.scene).toContainText(/no knob "stifness".*stiffness: from 5 to 5000/s);
    await student.press("Usual values");
    await expect(page.getByLabel("Exact value of stiffness")).toHaveValue("50");
});

test("a step is followed phase by phase, with each call of the student's hook", async ({ student, page }) => {
    const canvas = await openSolved(student, 3, "scene/7");
    await expect(student.scene).toContainText("Matches");
    await canvas.press("Home");
    await student.press("Inside the step");
    const inside = page.getByRole("region", { name: "Inside the step" });
    const phase = inside.getByLabel("Phase", { exact: true }).locator("option:checked");
    await expect(phase).toHaveText("Start");
    await inside.getByLabel("Body").selectOption("light");
    await expect(inside).toContainText("This phase called no hook on that body");
    await student.press("The next phase");
    await expect(inside).toContainText("3.1 spring_update_acceleration(heavy, light)");
    await expect(inside.locator("pre").last()).toContainText("spring.stiffness 8");
    // 8 N/m times 1.3367 m of compression, on 1.5 kg, along (2, 0.2, 0.8) / 2.1633.
    await expect(inside.locator(".outputs")).toContainText("b.acceleration (6.5907, 0.6591, 2.6363)");

    await canvas.press("ArrowRight");
    await expect(inside).toContainText("has changed most");
    await expect(phase).toHaveText("Velocities");
    await inside.getByLabel("Phase", { exact: true }).selectOption("Overlaps");
    await expect(phase).toHaveText("Overlaps");
    await student.press("The next phase");
    await expect(inside.getByRole("heading")).toHaveText("Step 2");
    await canvas.press("Escape");
    await expect(inside).toBeHidden();
});

test.describe("with all the sheets", () => {
    test.use({ site: SITE_OF_SHEET_8 });

    test("a putt is sunk by mouse, and its replay does the same here and natively", async ({
        student,
        page,
    }, info) => {
        const canvas = await openSolved(student, 7, "scene/100");
        await expect(student.scene).toContainText("A game");
        const { x, y, width, height } = (await canvas.boundingBox()) ?? { x: 0, y: 0, width: 0, height: 0 };
        // This is the size by which the camera fits the scene into the canvas.
        const fittedHeight = Math.min(height, (width * 9) / 16);
        await page.mouse.move(x + width / 2, y + height / 2);
        await page.mouse.down();
        await page.mouse.move(x + width / 2, y + height / 2 + 0.135 * fittedHeight);
        await page.mouse.up();
        const printed = student.scene.locator(".printed");
        await expect(printed).toHaveText("Hole 1: 1 stroke");

        // Escape takes the keys from the game, so Y is the viewer's again.
        await page.keyboard.press("Escape");
        await expect(page.getByRole("button", { name: "Play", exact: true })).toBeVisible();
        const [download] = await Promise.all([page.waitForEvent("download"), page.keyboard.press("y")]);
        const replay = writeFile(info.outputPath("putt.replay"), readFileSync(await download.path()));
        expect(nativeHooke("trace", "100", "--solution", "--replay", replay, "--plots=x:ball").errors).toBe(
            "Hole 1: 1 stroke\n",
        );

        await student.press("Restart");
        await expect(printed).toBeHidden();
        await student.scene.locator("input[type=file]").setInputFiles(replay);
        await expect(printed).toHaveText("Hole 1: 1 stroke");
    });

    test("a game gets its keys, and lets go of them when it loses the focus", async ({ student, page }) => {
        const canvas = await openSolved(student, 7, "scene/100");
        await expect(student.scene).toContainText("A game");
        await canvas.press("Space");
        await page.keyboard.down("ArrowLeft");
        await expect(page.getByRole("button", { name: "Pause" })).toBeVisible();
        const replay = await downloadText(student, "Download this run");
        expect(replay).toMatch(/space down\nkey = \d+ space up\nkey = \d+ left down\nkey = \d+ left up\n$/);
    });
});
