/* Exporting a scene as a web page, from the lab and from the terminal, and playing that page. */
import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { gunzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { parseTar } from "nanotar";
import { nativeHooke, solution, submitNatively, writeFile } from "./support/course.ts";
import { expect, type Student, test } from "./support/student.ts";

const EXPORT = "Export as a web page";
const SPRING = solution("sheet3/spring.c");

async function exportFromLab(student: Student): Promise<string> {
    const path = test.info().outputPath("game.html");
    await (await student.download("Download the page")).saveAs(path);
    return path;
}

/** Opens the file with no network, and returns a list that gets the address of anything else that it asks for. */
async function openFile(page: Page, path: string): Promise<string[]> {
    const address = pathToFileURL(path).href;
    const requests: string[] = [];
    await page.goto("about:blank");
    await page.context().setOffline(true);
    page.on("request", (request) => {
        if (request.url() !== address && !/^(blob|data):/.test(request.url())) {
            requests.push(request.url());
        }
    });
    await page.goto(address);
    return requests;
}

async function expectToMove(page: Page): Promise<void> {
    await expect(page.getByRole("button", { name: "Pause" })).toBeVisible();
    const first = await page.locator("canvas").screenshot();
    await expect.poll(async () => first.equals(await page.locator("canvas").screenshot())).toBe(false);
}

function filesIn(html: string): Map<string, Buffer> {
    const { archive } = JSON.parse(/id="scene">(.*?)<\/script>/s.exec(html)?.[1] ?? "");
    const members = parseTar(gunzipSync(Buffer.from(archive, "base64")));
    return new Map(members.map(({ name, data }) => [name, Buffer.from(data ?? [])]));
}

test("an exported scene runs from a file and from a host, and holds no source", async ({
    student,
    page,
    host,
}) => {
    const answer = `static float my_secret_helper(float x) { return x; }\n${SPRING}`.replace(
        "= length -",
        "= my_secret_helper(length) -",
    );
    await student.open("task/3.1");
    await student.save(answer);
    await student.press(EXPORT);
    await expect(student.dialog).toContainText("carries your compiled answers");
    await expect(student.dialog).toContainText("Tasks 3.2, 3.3 and 3.4 are not written yet");
    const path = await exportFromLab(student);

    const html = readFileSync(path, "utf8");
    const files = filesIn(html);
    const everything = [html, ...[...files.values()].map((bytes) => bytes.toString("latin1"))].join();
    for (const text of [
        "my_secret_helper",
        "stretching_speed",
        "#include <hooke/scene_tools.h>",
        ".debug_line",
    ]) {
        expect(everything.includes(text), text).toBe(false);
    }
    const others = [...files].filter(([name]) => !/\.(wasm|ttf)$|\/tasks\.txt$/.test(name));
    expect(others.map(([name]) => name)).toContain("course/assignments/sheet3/spring.c");
    for (const [name, bytes] of others) {
        expect(bytes.toString(), name).toMatch(/^(\/\* Compiled to \S+ \*\/\n)?$/);
    }
    expect(html).toContain("The DejaVu fonts");

    await page.goto(`${host.publish(dirname(path), "/friend/")}game.html`);
    await expectToMove(page);

    const requests = await openFile(page, path);
    await expectToMove(page);
    await expect(page.getByRole("heading")).toHaveText(await page.title());
    await expect(page.getByText("carries its author's compiled answers")).toBeVisible();
    await expect(page.locator("canvas")).toBeFocused();
    await page.keyboard.press("Space");
    await student.press("Play");
    await expect(page.locator("canvas")).toBeFocused();
    await expectToMove(page);
    expect(requests).toEqual([]);
});

test("a scene from a student's copy is exported on the site, with its own answers", async ({
    student,
    page,
}, info) => {
    const title = "<b>Mine</b> & </script><!-- @SCENE@ $&";
    const copy = info.outputPath("copy");
    const crashing = SPRING.replace("<hooke/hooks.h>", '$&\n#include "limit.h"').replace(
        "vec3s a_to_b",
        "static int calls;\nif (++calls > LIMIT) a = NULL;\n$&",
    );
    const answers = { "sheet3/spring.c": crashing, "sheet3/limit.h": "#define LIMIT 120\n" };
    const zip = submitNatively(copy, 3, new Map(Object.entries(answers)));
    const scene = join(copy, "scenes/26_your_own.c");
    const source = readFileSync(scene, "utf8")
        .replace('"Your own scene"', () => JSON.stringify(title))
        .replace(/\.look_for = /, () => `.look_for = ${JSON.stringify(title)} `)
        .replace(
            'HK_BODY(world, .name = "floor"',
            `hk_spring_new(HK_BODY(world, .shape = hk_sphere(0.1f), .position = {{0, 5, 0}}),
                HK_BODY(world, .shape = hk_sphere(0.5f), .mass = 1, .position = {{1, 4, 0}}),
                (HkSpring){.rest_length = 1, .stiffness = 50});\n$&`,
        );
    writeFile(scene, source);

    await student.open("scene/26");
    expect(await student.load(scene, zip)).toMatch(/26_your_own.c.*spring.c/);
    await student.press(EXPORT);
    const path = await exportFromLab(student);

    await student.write(`${source}\nnot C`);
    await student.press(EXPORT);
    await expect(student.dialog).toContainText(/cannot be exported.*26_your_own.c/s);
    await expect(student.dialog.getByRole("button", { name: "Download the page" })).toBeDisabled();

    await openFile(page, path);
    await expect(page).toHaveTitle(title);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
    await expect(page.locator("header p").first()).toContainText(title);
    await expect(page.getByRole("alert")).toContainText(/has stopped.*crashed in .*spring\.c/s);
    await student.press("Restart");
    await expect(page.getByRole("alert")).toBeHidden();
    await expect(page.getByRole("alert")).toContainText("has stopped");
});

test("`hooke export` writes the page, and replaces nothing but an exported one", async ({ page }, info) => {
    const path = info.outputPath("my game.html");
    const first = nativeHooke("export", "2", "-o", path);
    expect(first.errors).toMatch(/1\.3.* not written yet.*compiled answers/s);
    await openFile(page, path);
    await expect(page.getByRole("status")).toContainText("had not written these tasks");

    const second = nativeHooke("export", "2", "-o", path, "--solution");
    expect(second.errors).not.toContain("not written");
    expect(second.status).toBe(0);
    await openFile(page, path);
    await expectToMove(page);
    await expect(page.getByRole("status")).toBeHidden();
    await page.addInitScript("HTMLCanvasElement.prototype.getContext = () => null");
    await page.reload();
    await expect(page.getByRole("alert")).toContainText("needs WebGL 2");

    const mine = writeFile(info.outputPath("mine.html"), "<!doctype html>My own page");
    expect(nativeHooke("export", "2", "-o", mine).errors).toContain("is not an exported page");
    expect(readFileSync(mine, "utf8")).toContain("My own page");

    const answers = dirname(dirname(writeFile(info.outputPath("answers/sheet1/force.c"), "not C")));
    const refused = nativeHooke("export", "2", "-o", info.outputPath("no.html"), "--assignments", answers);
    expect(refused.errors).toMatch(/nothing was exported.*force\.c/s);
    expect(refused.status).toBe(1);
    expect(existsSync(info.outputPath("no.html"))).toBe(false);
});

test("a game that uses two of the later sheets is exported", async ({ page }, info) => {
    const path = info.outputPath("car.html");
    expect(nativeHooke("export", "car", "-o", path, "--solution").status).toBe(0);
    await openFile(page, path);
    await page.keyboard.down("ArrowUp");
    await expectToMove(page);
    await expect(page.getByRole("alert")).toBeHidden();
});

test("the mouse and the keys reach an exported game", async ({ page }, info) => {
    const path = info.outputPath("golf.html");
    expect(nativeHooke("export", "golf", "-o", path, "--solution").status).toBe(0);
    await openFile(page, path);
    await expect(page.getByRole("button", { name: "Pause" })).toBeVisible();

    // The game writes the hole's name at the top left, and the number of strokes at the top right. The viewer may
    // show a notice above them.
    const corner = async (x: number): Promise<string> => {
        const picture = await page.screenshot({ clip: { x, y: 44, width: 200, height: 60 } });
        return createHash("sha256").update(picture).digest("hex");
    };
    const name = (): Promise<string> => corner(0);
    const strokes = (): Promise<string> => corner((page.viewportSize()?.width ?? 0) - 200);
    await expect.poll(async () => (await name()) !== (await strokes())).toBe(true);
    const before = { name: await name(), strokes: await strokes() };

    await page.mouse.move(600, 300);
    await page.mouse.down();
    await page.waitForTimeout(500);
    await page.mouse.move(570, 300, { steps: 3 });
    await page.waitForTimeout(500);
    await page.mouse.up();
    await expect.poll(strokes).not.toBe(before.strokes);
    expect(await name(), "the drag has not turned the camera").toBe(before.name);
    await page.keyboard.press("r");
    await expect.poll(strokes).toBe(before.strokes);
});
