/* The class page of `hooke grade`, opened from disk. It needs no site. */
import { rmSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, type Locator, type Page, test } from "@playwright/test";
import { nativeHooke, solution, solutionsOfSheet, writeFile } from "./support/course.ts";

const FOLDER = resolve("build/web/for-tests/class-page");
const PAGE = pathToFileURL(`${FOLDER}/marks/index.html`).href;
const SPRING = solution("sheet3/spring.c");
const NO_DAMPING = SPRING.replace("spring->damping *", "0 *");

/** Each student hands in the solutions, except for these files. */
const CLASS: Record<string, Record<string, string>> = {
    Adalbert: {},
    Bronwyn: { "spring.c": NO_DAMPING },
    "Cyril <img src=x>": { "spring.c": NO_DAMPING, "impulse.c": "no C at all" },
    Dagmar: { "spring.c": SPRING.replace("spring->stiffness *", "-spring->stiffness *") },
    Zoë: {},
};
const ANY_NAME = /Adalbert|Bronwyn|Cyril|Dagmar|Zo(ë|%C3)|feedback\.html|impulse\.c|grades\.csv/;

test.beforeAll(() => {
    rmSync(FOLDER, { recursive: true, force: true });
    for (const [name, files] of Object.entries(CLASS)) {
        for (const [path, text] of solutionsOfSheet(3)) {
            writeFile(`${FOLDER}/class/${name}/${path}`, files[path.replace("sheet3/", "")] ?? text);
        }
    }
    const members = Object.keys(CLASS).map(
        (name, team) => `${team},${name},${name < "C" ? "Monday" : "Friday"}`,
    );
    writeFile(`${FOLDER}/teams.csv`, ["team,id,section", ...members].join("\n"));
    const { status, errors } = nativeHooke(
        "grade",
        "3",
        `${FOLDER}/class`,
        "--out",
        `${FOLDER}/marks`,
        "--teams",
        `${FOLDER}/teams.csv`,
    );
    expect(status, errors).toBe(0);
});

const namesInMarks = (page: Page) => page.locator("#marks tbody tr:visible td:first-child");
const tilesOf = (page: Page, scene: number) => page.locator(`#scene-${scene} .tile:visible`);
const pixelsOf = (view: Locator) => view.evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());

/** All that a viewer could get to see: the text, and the tooltips and targets of whatever is visible. */
async function allThatShows(page: Page): Promise<string> {
    const attributes = await page
        .locator("body :visible")
        .evaluateAll((elements) =>
            elements.flatMap((element) =>
                ["title", "href", "src", "alt"].map((name) => element.getAttribute(name)),
            ),
        );
    return [await page.title(), await page.locator("body").innerText(), ...attributes].join("\n");
}

test("runs that move alike share a tile, and those that differ come first", async ({ page }) => {
    await page.goto(PAGE);
    await expect(tilesOf(page, 7)).toHaveText([
        /Differs.*2 students\s*3.1 is wrong\s*Bronwyn\s*Cyril <img src=x>/s,
        /Explodes.*3.1 is wrong\s*Dagmar/s,
        /Matches.*Adalbert\s*Zoë/s,
    ]);
    await expect(tilesOf(page, 8).first()).toContainText("3.2 does not compile");
    await page.getByLabel("Order of the tiles").selectOption("Earliest first");
    await expect(tilesOf(page, 7).last()).toContainText("Matches");
    await page.getByLabel("Order of the tiles").selectOption("Furthest off first");
    await expect(tilesOf(page, 7).first()).toContainText("Explodes");
});

test("the search and the filter by section act on rows and on tiles", async ({ page }) => {
    await page.goto(PAGE);
    await page.getByLabel("Search").fill("zoe");
    await expect(namesInMarks(page)).toHaveText(["Zoë"]);
    await expect(tilesOf(page, 7)).toHaveText([/Matches.*1 student/s]);
    await page.getByLabel("Search").fill("not compile");
    await expect(page.locator(".tile:visible li:visible")).toHaveText([/Cyril/, /Cyril/]);
    await page.getByLabel("Search").fill("");
    await page.getByLabel("Section").selectOption("Monday");
    await expect(namesInMarks(page)).toHaveText(["Adalbert", "Bronwyn"]);
    await expect(tilesOf(page, 7)).toHaveText([/Differs.*1 student/s, /Matches.*1 student/s]);
    await expect(page.locator("#found")).toContainText("2 students");
});

test("the marks can be sorted by any column", async ({ page }) => {
    await page.goto(PAGE);
    await page.locator("#marks").getByRole("button", { name: "Total" }).click();
    await expect(namesInMarks(page).first()).toContainText("Cyril");
    await page.locator("#marks").getByRole("button", { name: "Total" }).click();
    await expect(namesInMarks(page).last()).toContainText("Cyril");
    await page.locator("#marks").getByRole("button", { name: "Name" }).click();
    await expect(namesInMarks(page)).toHaveText(Object.keys(CLASS));
});

test("a run is loaded on demand, and plays beside the reference", async ({ page }) => {
    const scripts: string[] = [];
    page.on("request", (request) => request.resourceType() === "script" && scripts.push(request.url()));
    await page.goto(PAGE);
    expect(scripts).toEqual([]);
    await tilesOf(page, 7).first().locator(".picture").click();
    const player = page.getByRole("dialog");
    const run = player.getByRole("img", { name: "This run" });
    const reference = player.getByRole("img", { name: "The reference" });
    await expect(player.locator("#clock")).toHaveText(/^0\.[1-9]|^[1-9]/);
    await player.getByRole("button", { name: "Pause" }).click();
    await expect(player.getByRole("button", { name: "Play" })).toBeVisible();

    await player.getByLabel("Time").fill("0");
    expect(await pixelsOf(run)).toBe(await pixelsOf(reference));
    await player.getByLabel("Time").fill("150");
    await expect(player.locator("#clock")).toHaveText("5.00 s");
    const withGhost = await pixelsOf(run);
    await player.getByLabel("Ghost").uncheck();
    expect([withGhost, await pixelsOf(reference)]).not.toContain(await pixelsOf(run));

    await player.getByRole("button", { name: "Next" }).click();
    await expect(player).toContainText("This run has exploded");
    await page.keyboard.press("Escape");
    await expect(player).toBeHidden();
});

test("the view without names shows none, and a link within the page does not leave it", async ({ page }) => {
    await page.goto(PAGE);
    expect(await allThatShows(page)).toMatch(ANY_NAME);
    await page.getByLabel("Search").fill("Dagmar");
    await page.getByRole("link", { name: "Hide names" }).click();
    await expect(tilesOf(page, 7)).toHaveCount(3);
    await page.getByRole("link", { name: "Scene 8" }).click();
    await page.reload();
    await tilesOf(page, 8).first().locator(".picture").click();
    expect(await allThatShows(page)).not.toMatch(ANY_NAME);
    await page.keyboard.press("Escape");
    await page.getByRole("button", { name: "Show names" }).click();
    await expect(namesInMarks(page)).toHaveCount(5);
});

test.describe("without scripts", () => {
    test.use({ javaScriptEnabled: false });

    test("the page can be read, with names and without", async ({ page }) => {
        await page.goto(PAGE);
        await expect(namesInMarks(page)).toHaveCount(5);
        await expect(page.getByLabel("Search")).toBeHidden();
        await page.goto(`${PAGE}#nameless`);
        await expect(tilesOf(page, 7).locator("img")).toHaveCount(3);
        expect(await allThatShows(page)).not.toMatch(ANY_NAME);
    });
});

for (const [sheet, scene, what] of [
    [11, 132, "hulls and capsules"],
    [12, 146, "soft bodies"],
] as const) {
    test(`the player shows ${what} in motion`, async ({ page }, info) => {
        for (const [path, text] of solutionsOfSheet(sheet)) {
            writeFile(info.outputPath("class/Adalbert", path), text);
        }
        const marks = info.outputPath("marks");
        expect(nativeHooke("grade", String(sheet), info.outputPath("class"), "--out", marks).status).toBe(0);
        await page.goto(pathToFileURL(`${marks}/index.html`).href);
        await tilesOf(page, scene).first().locator(".picture").click();
        const player = page.getByRole("dialog");
        const run = player.getByRole("img", { name: "This run" });
        await expect(player.locator("#clock")).toHaveText(/^0\.[1-9]|^[1-9]/);
        await player.getByLabel("Time").fill("0");
        const atFirst = await pixelsOf(run);
        await player.getByLabel("Time").fill("30");
        expect(await pixelsOf(run)).not.toBe(atFirst);
    });
}
