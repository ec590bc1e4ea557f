/* What `hooke site` writes, and what it must not. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { parseTar } from "nanotar";
import {
    nativeHooke,
    readSite,
    SITE_OF_ALL_SHEETS,
    SITE_OF_SHEET_3,
    SITE_OF_SHEET_8,
    writeFile,
} from "./support/course.ts";
import { expect, test } from "./support/student.ts";

/** Every file of the site, with its archives unpacked. LLVM is left out, since it comes whole from its package. */
function unpackedFiles(site: string): Map<string, Buffer> {
    const files = new Map<string, Buffer>();
    for (const entry of readdirSync(site, { recursive: true, withFileTypes: true })) {
        if (entry.isFile() && !entry.name.startsWith("llvm")) {
            const stored = readFileSync(join(entry.parentPath, entry.name));
            const bytes = entry.name.endsWith(".pack") ? gunzipSync(stored) : stored;
            const members = entry.name.includes(".tar")
                ? parseTar(bytes)
                : [{ name: entry.name, data: bytes }];
            for (const { name, data } of members) {
                files.set(name, Buffer.from(data ?? []));
            }
        }
    }
    return files;
}

const withoutSpaces = (text: string): string => text.replace(/\s+/g, "");

/** Anything shorter, such as an `if` and its `return;`, could be in any C code. */
const SHORTEST_LEAK = 50;

function pairsOfLines(file: string): string[] {
    const answers = [...readFileSync(file, "utf8").matchAll(/BEGIN ANSWER \*\/(.*?)\/\* (STUB|END)/gs)];
    return answers.flatMap(([, answer = ""]) => {
        const lines = answer.split("\n").map(withoutSpaces).filter(Boolean);
        return lines
            .slice(1)
            .map((line, index) => lines[index] + line)
            .filter((pair) => pair.length >= SHORTEST_LEAK);
    });
}

function sourceLeaks(files: ReadonlyMap<string, Buffer>, firstSheet: number): string[] {
    const { sheets } = readSite(SITE_OF_ALL_SHEETS);
    const solutions = sheets
        .slice(sheets.findIndex(({ number }) => number === firstSheet))
        .flatMap((sheet) => sheet.tasks);
    const pairs = solutions.flatMap(({ file }) => pairsOfLines(file.replace("assignments/", "solutions/")));
    return [...files].flatMap(([name, bytes]) => {
        const text = withoutSpaces(
            bytes
                .toString("latin1")
                .replace(/<\/?span[^>]*>/g, "")
                .replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code)),
        );
        return !/solutions\/sheet[12]\//.test(name) && pairs.some((pair) => text.includes(pair)) ? name : [];
    });
}

/** A module's debugging data names the source that it was compiled from. */
function compiledAnswers(files: ReadonlyMap<string, Buffer>, sheets: string): string[] {
    const source = new RegExp(`solutions/sheet(${sheets})(?![0-9])`);
    return [...files]
        .filter(([, bytes]) => bytes.includes("\0asm") && source.test(bytes.toString("latin1")))
        .map(([name]) => name);
}

test("a site holds no answer to its sheet or a later one, as source or compiled", async ({ student }) => {
    const files = unpackedFiles(SITE_OF_SHEET_3);
    expect(sourceLeaks(files, 3)).toEqual([]);
    expect(compiledAnswers(files, "[3-9]|1\\d")).toEqual([]);
    expect(
        [...files.keys()].filter((name) => /sheet([4-9]|1\d)|^([4-9]|1\d)\.\d\.key|mistakes/.test(name)),
    ).toEqual([]);

    // Whatever a module is called, one that defines a hook of this sheet must be the stub, which only reports so.
    const hooks = [
        ...readFileSync("worksheets/sheet3/tasks.txt", "utf8").matchAll(/^hooks = (.*)/gm),
    ].flatMap(([, names = ""]) => names.split(" "));
    const modules = [...files]
        .filter(([name]) => name.endsWith(".so"))
        .map(([, bytes]) => new WebAssembly.Module(bytes));
    const withHooks = modules.filter((module) =>
        WebAssembly.Module.exports(module).some(({ name }) => hooks.includes(name)),
    );
    expect(withHooks).toHaveLength(4);
    expect(
        withHooks.filter(
            (module) => !WebAssembly.Module.imports(module).some(({ name }) => name === "hk_todo"),
        ),
    ).toEqual([]);

    // Nor do the two programs hold an answer that the scenes could run on.
    await student.open();
    const { scenes } = JSON.parse((await student.hooke("check", "3", "--json")).output);
    expect(scenes.filter(({ status }: { status: string }) => status === "differs")).toHaveLength(6);
});

test("the same search finds the answers in a later site, where they belong", () => {
    const files = unpackedFiles(SITE_OF_SHEET_8);
    expect(sourceLeaks(files, 3)).toContain("course/solutions/sheet3/spring.c");
    expect(compiledAnswers(files, "3")).toHaveLength(4);
    expect(sourceLeaks(files, 8)).toEqual([]);
    expect(compiledAnswers(files, "8")).toEqual([]);
});

test("a site holds only the later sheets that have been set, and no answer to the latest", () => {
    const ofLaterSheets = /sheet(9|1\d)|^(9|1\d)\.\d\.key|(^|\/)1(02|[1-4]\d)[_.]/;
    expect([...unpackedFiles(SITE_OF_SHEET_8).keys()].filter((name) => ofLaterSheets.test(name))).toEqual([]);

    expect(
        readSite(SITE_OF_ALL_SHEETS)
            .sheets.slice(8)
            .map(({ number }) => number),
    ).toEqual([12, 9, 11, 10]);
    const files = unpackedFiles(SITE_OF_ALL_SHEETS);
    expect(sourceLeaks(files, 10)).toEqual([]);
    expect(compiledAnswers(files, "10")).toEqual([]);
    expect(compiledAnswers(files, "12")).toHaveLength(5);
    expect(nativeHooke("site", "12", SITE_OF_ALL_SHEETS).errors).toContain(
        "would give away the answers to sheet 10",
    );
});

test("a site that is written over another keeps none of its files, and has the licences", () => {
    const listed = readSite(SITE_OF_SHEET_8).everything.map(({ url }) => url.replace("assets/", ""));
    expect(readdirSync(join(SITE_OF_SHEET_8, "assets")).sort()).toEqual(listed.sort());
    const licences = readFileSync(join(SITE_OF_SHEET_8, "licences.txt"), "utf8");
    for (const name of [
        "LLVM",
        "cglm",
        "musl",
        "DejaVu",
        "@codemirror/view",
        "katex",
        "preact",
        "@yowasp/clang",
    ]) {
        expect(licences).toContain(name);
    }
});

test("no worksheet on the page sends a student to a terminal", () => {
    const worksheets = [...unpackedFiles(SITE_OF_ALL_SHEETS)].filter(([name]) =>
        /^(README|projects)\.md/.test(name),
    );
    expect(worksheets).toHaveLength(14);
    for (const [name, html] of worksheets) {
        expect(
            html
                .toString()
                .replace(/<[^>]*>/g, "")
                .match(/.*(\.\/hooke| --[a-z]).*/g),
            name,
        ).toBeNull();
    }
});

test("a folder with other files is refused, and left alone", () => {
    const info = test.info();
    writeFile(info.outputPath("mine/index.html"), "my own page");
    const { status, errors } = nativeHooke("site", "3", info.outputPath("mine"));
    expect(errors).toContain("is not a site");
    expect(status).toBe(2);
    expect(readdirSync(info.outputPath("mine"))).toEqual(["index.html"]);
});

test("--serve previews a site, and --no-answers leaves out every answer", async ({ request }, info) => {
    const folder = info.outputPath("site");
    const preview = spawn("build/hooke", ["site", "2", folder, "--no-answers", "--serve"], {
        env: { ...process.env, HOOKE_PORT: "0" },
    });
    let printed = "";
    preview.stderr.on("data", (text) => {
        printed += text;
    });
    try {
        await expect.poll(() => printed, { timeout: 280_000 }).toContain("Ctrl+C");
        const address = /http:\/\/127\.0\.0\.1:\d+\//.exec(printed)?.[0] ?? "";
        expect(await (await request.get(address)).text()).toContain("Spheres and planes");
        preview.kill();
        await once(preview, "exit");
        await expect.poll(() => request.get(address).then(Boolean, () => false)).toBe(false);
    } finally {
        preview.kill();
    }
    const files = unpackedFiles(folder);
    expect([...files.keys()].filter((name) => name.includes("solutions"))).toEqual([]);
    expect(compiledAnswers(files, "1-8")).toEqual([]);
});
