/* An instructor's own course on a site: its name, materials and errata, a task that is left out, and a report. */
import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { cpSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { OWN_SITE, readSite, solution } from "./support/course.ts";
import { OWN_COURSE, SLIDES, TITLE, writeOwnSite } from "./support/own_course.ts";
import { expect, Student, test } from "./support/student.ts";

test.use({ site: OWN_SITE });

const REPORT = "assignments/sheet3/experiment";

function unzipped(zip: string, path: string): Buffer {
    return execFileSync("unzip", ["-p", zip, path], { maxBuffer: 1 << 26 });
}

async function attach({ page }: Student, name: string, buffer: Buffer): Promise<void> {
    await page
        .locator(".report input[type=file]")
        .setInputFiles({ name, mimeType: "application/pdf", buffer });
    await expect(page.getByRole("status")).toContainText(name);
}

test.describe("without the compiler", () => {
    test.beforeEach(({ host }) => {
        host.stalled = /llvm\.core/;
    });

    test("the name, the deadline, the errata and the materials are there", async ({
        student,
        page,
        request,
    }) => {
        await student.open();
        await expect(page).toHaveTitle(TITLE);
        await expect(page.getByRole("banner")).toContainText(TITLE);
        await expect(
            page.getByText("Due 2027-05-14 23:59 Europe/Berlin. Late penalty: 10% per day."),
        ).toBeVisible();
        await page.getByRole("link", { name: "Errata" }).click();
        await expect(page.getByRole("article")).toContainText(TITLE);
        await expect(page.getByRole("blockquote")).toContainText("the mass of body b is 4");

        for (const [name, contents] of Object.entries({ "Week 3.PDF": SLIDES, "Our data": "t,x\n" })) {
            const address = await page.getByRole("link", { name }).getAttribute("href");
            expect(await (await request.get(student.address + address)).text()).toBe(contents);
        }
        for (const name of ["The rig", "A sketch"]) {
            await page.getByRole("img", { name }).scrollIntoViewIfNeeded();
            await expect(page.getByRole("img", { name })).not.toHaveJSProperty("naturalWidth", 0);
        }
        await page.getByRole("link", { name: "the notes" }).click();
        await expect(page.getByRole("heading", { name: "More notes" })).toBeVisible();
        expect(readdirSync(OWN_SITE, { recursive: true }).join()).not.toContain("marking");
        expect(JSON.stringify(readSite(OWN_SITE).everything)).not.toContain("Week");

        await student.open("task/3.1");
        await page.getByRole("link", { name: "Errata" }).click();
        await expect(page.getByRole("blockquote").last()).toBeInViewport();
        await expect(student.editor).toBeVisible();
    });

    test("attached files survive a reload, and come back from the backup", async ({
        student,
        page,
        context,
        browser,
    }, info) => {
        const film = randomBytes(8 << 20);
        const other = new Student(await context.newPage(), student.address);
        await other.open();
        await student.open();
        await page.getByRole("link", { name: "3.5 The experiment" }).click();
        await expect(page.getByRole("heading", { name: "Experiment: how to blow up" })).toBeInViewport();
        await attach(student, "Brücke 1.mp4", film);
        await attach(student, "report.pdf", Buffer.from("first"));
        await expect(other.page.getByRole("link", { name: "2 files attached" })).toBeVisible();
        await page.reload();
        await student.press("Remove Brücke 1.mp4");
        await expect(page.getByRole("heading", { name: "1 file attached" })).toBeVisible();
        await student.press("Undo");
        await expect(page.getByRole("heading", { name: "2 files attached" })).toBeVisible();

        await student.press("My work");
        const backup = info.outputPath("work.zip");
        await (await student.download("Download all my work")).saveAs(backup);
        await student.press("Close");
        expect(unzipped(backup, `${REPORT}/*.mp4`).equals(film)).toBe(true);

        await attach(student, "report.pdf", Buffer.from("second"));
        await expect(page.getByRole("status")).toHaveText("Replaced report.pdf.");
        expect(await student.load(backup)).toBe("Loaded report (2).pdf.");
        expect(readFileSync(await (await student.download("Download report.pdf")).path(), "utf8")).toBe(
            "second",
        );

        const elsewhere = new Student(await browser.newPage(), student.address);
        await elsewhere.open();
        expect(await elsewhere.load(backup)).toBe("Loaded Brücke 1.mp4, report.pdf.");
        await elsewhere.page.close();
    });

    test("a file that cannot be handed in or stored is refused", async ({ student, page }) => {
        await student.open();
        await page.getByRole("link", { name: "3.5 The experiment" }).click();
        await attach(student, "empty.pdf", Buffer.alloc(0));
        await expect(page.getByRole("status")).toContainText("is empty");
        await page.evaluate(() => {
            const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([new Uint8Array(51 << 20)], "film.mp4"));
            document
                .querySelector(".drop-zone")
                ?.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
        });
        await expect(page.getByRole("status")).toContainText("would have 51.0 MB, and may have up to 50 MB");
        await page.evaluate(() => {
            indexedDB.open = () => {
                throw new DOMException("Forbidden", "SecurityError");
            };
        });
        await page.locator(".report input[type=file]").setInputFiles("README.md");
        await expect(page.getByRole("status")).toContainText("beside the zip instead");
        await expect(page.getByRole("heading", { name: "No files attached" })).toBeVisible();
    });
});

test("a task that is left out is gone, and scene 8 works without it", async ({ student, page }) => {
    await student.open("task/3.3");
    await expect(page.getByRole("navigation")).not.toContainText("3.2");
    await expect(page.getByRole("article")).not.toContainText("Task 3.2");
    await student.save(solution("sheet3/rope.c"));
    await expect(student.scene).toContainText("Matches");
    await page.goto(`${student.address}#/task/3.2`);
    await expect(page.getByText("a task that your course leaves out")).toBeVisible();
});

test("Submit packs a report's files and a header of the student's own", async ({ student, page }, info) => {
    await student.open("task/3.1");
    await student.press("Add a header");
    await page.getByLabel("Name").fill("../mine");
    await student.press("Add");
    await expect(student.dialog.getByRole("alert")).toContainText("Use only letters");
    await page.getByLabel("Name").fill("mine");
    await student.press("Add");
    await expect(student.editor).toContainText('#include "mine.h"');
    await student.write("#define REST rest_length\n");
    await page.getByLabel("File", { exact: true }).selectOption({ label: "spring.c" });
    await student.save(
        `#include "mine.h"\n${solution("sheet3/spring.c").replace("->rest_length", "->REST")}`,
    );
    await expect(student.verdict).toContainText("Passed");

    await student.download("Submit sheet 3");
    await expect(student.dialog).toContainText("The zip has no files for it");
    await student.dialog.getByRole("link", { name: "3.5 The experiment" }).click();
    const report = randomBytes(5 << 20);
    await attach(student, "My report.pdf", report);
    const zip = info.outputPath("ada.zip");
    await (await student.download("Submit sheet 3")).saveAs(zip);
    await expect(student.dialog).toContainText(
        "A person marks this report, out of 4. The zip has My report.pdf.",
    );
    await expect(student.dialog).toContainText("5 of 15 points");
    expect(unzipped(zip, `${REPORT}/My report.pdf`).equals(report)).toBe(true);
    expect(unzipped(zip, "assignments/sheet3/mine.h").toString()).toContain("REST");
    await student.press("Close");

    await student.open("task/3.1");
    await page.getByLabel("File", { exact: true }).selectOption({ label: "mine.h" });
    await student.press("Remove this file");
    await expect(student.verdict).toContainText("'mine.h' file not found");
    await student.press("My work");
    await expect(student.dialog).toContainText("mine.h before it was removed");
});

test("a site remembers whose answers are held back, and withdraws what is no longer given", () => {
    const folder = test.info().outputPath("site");
    const courseFiles = (): string =>
        gunzipSync(readFileSync(join(folder, readSite(folder).smallFiles.url))).toString();
    cpSync(OWN_SITE, folder, { recursive: true });
    expect(courseFiles()).toContain("solutions/sheet2/");
    const printed = writeOwnSite(folder, "--hold-back", "2");
    expect(printed).toContain("students may have them already");
    expect(printed).toContain("worksheets/sheet3/marking.md");

    const slides = join(OWN_COURSE, "worksheets/sheet3/materials");
    cpSync(slides, test.info().outputPath("materials"), { recursive: true });
    rmSync(slides, { recursive: true });
    try {
        expect(writeOwnSite(folder)).toContain("until you give --release 2");
    } finally {
        cpSync(test.info().outputPath("materials"), slides, { recursive: true });
    }
    expect(courseFiles()).not.toContain("solutions/sheet2/");
    expect(courseFiles()).toContain("solutions/sheet1/");
    expect(readdirSync(folder, { recursive: true }).join()).not.toContain("materials");
});

test("a trace in the instructor's own text becomes a measurement", async ({ student, page }) => {
    await student.open("task/3.1");
    await student.save(solution("sheet3/spring.c"));
    const measurement = page.locator(".measurement").last();
    await measurement.getByRole("button").click();
    await expect(measurement.getByRole("row", { name: "4 y" })).toContainText("0.34");
    await measurement.getByLabel("Step").fill("fast");
    await measurement.getByRole("button").click();
    await expect(measurement).toContainText('"fast"');
});
