/* A course that an instructor has made their own, with a name, a deadline, materials and a report. */
import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, mkdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { OWN_SITE, writeFile } from "./course.ts";

export const OWN_COURSE = `${OWN_SITE}-course`;
export const TITLE = "C# & <b>*Physics*</b> $1 @SITE@, Summer 2027";
export const SLIDES = "%PDF-1.4 The slides.";

function editSheet(folder: string): void {
    const tasks = readFileSync(join(folder, "tasks.txt"), "utf8")
        .replace("format = 1\n", "$&due = 2027-05-14 23:59 Europe/Berlin\nlate_penalty = 10% per day\n")
        .replace(/(\[3\.2\].*?included =) yes/s, "$1 no");
    writeFile(
        join(folder, "tasks.txt"),
        `${tasks}\n[3.5]\ntitle = The experiment\nreport = experiment\npoints = 4\n`,
    );
    writeFile(
        join(folder, "errata.md"),
        "In task 3.1, the mass of body b is **4**, as [the notes](<more notes.md>) say.\n",
    );
    writeFile(join(folder, "more notes.md"), "# More notes\n");
    writeFile(join(folder, "marking.md"), "A private note.\n");
    writeFile(join(folder, "materials/Week 3.PDF"), SLIDES);
    writeFile(join(folder, "data/run #1.csv"), "t,x\n");
    cpSync("scenes/reference/07.png", join(folder, "photos/The Rig.PNG"));
    cpSync(join(folder, "figures/rope.svg"), join(folder, "photos/by hand.SVG"));
    appendFileSync(
        join(folder, "README.md"),
        '\n![The rig](photos/The%20Rig.PNG) <img src="photos/by hand.SVG" alt="A sketch"> [Our data][data]\n\n' +
            "[data]: data/run%20%231.csv\n\n```sh\n./hooke trace 7 --dt 0.02 | grep ,ball2, | tail -n 1\n```\n",
    );
}

/** Returns what the command has printed. */
export function writeOwnSite(folder: string, ...options: string[]): string {
    const command = '"$0" site 3 "$@" 2>&1';
    const words = ["-c", command, resolve("build/hooke"), resolve(folder), ...options];
    return execFileSync("sh", words, { cwd: OWN_COURSE, encoding: "utf8" });
}

/** The course borrows the browser's parts that this one has built. */
export function buildOwnSite(): void {
    rmSync(OWN_COURSE, { recursive: true, force: true });
    execFileSync("build/hooke", ["new", OWN_COURSE]);
    mkdirSync(join(OWN_COURSE, "build/web"), { recursive: true });
    symlinkSync(resolve("node_modules"), join(OWN_COURSE, "node_modules"));
    symlinkSync(resolve("build/web/cache"), join(OWN_COURSE, "build/web/cache"));
    execFileSync("cp", ["-a", "build/web/tools", "build/web/handout", join(OWN_COURSE, "build/web")]);
    for (const source of ["package-lock.json", "framework"]) {
        execFileSync("cp", ["-a", source, OWN_COURSE]);
    }
    const [name, term] = TITLE.split(", ");
    writeFile(join(OWN_COURSE, "worksheets/course.txt"), `format = 1\nname = ${name}\nterm = ${term}\n`);
    editSheet(join(OWN_COURSE, "worksheets/sheet3"));
    writeOwnSite(OWN_SITE);
}
