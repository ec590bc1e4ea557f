/* Exports a scene from the terminal. `hooke export` runs this in the course's folder, once it has built a site of the
 * whole course. The arguments are that site's folder, the file to write, the folder of the answers, and then those
 * of exportPage(). */
import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { parseTar } from "nanotar";
import { type Asset, COURSE_FOLDER, type Site } from "../course.ts";
import { type Exporter, exportPage, SceneError } from "../export/export_page.ts";
import { reasonOf } from "../page/reason.ts";
import type { Bytes } from "../system/bytes.ts";
import { FileSystem } from "../system/file_system.ts";
import { filesBelow, readBytes } from "./course_files.ts";
import { openNodeSystem } from "./node_system.ts";
import { writeWhole } from "./output.ts";

/** How export/player/index.html starts. A page that only quotes an exported one does not match. */
const EXPORTED_PAGE = /^<!doctype html>(\s*<[^>]*>){3}\s*<meta name="generator" content="hooke export">/;

const COURSE_PARTS = ["scenes", "solutions", "worksheets", "recorded/stubs"];
const NEEDED_FILES = /\.(c|h|hpp|inc)$|(^|\/)tasks\.txt$/;

/* As in framework/cli/command.h. */
const EXIT_NOT_PASSED = 1;
const EXIT_UNUSABLE = 2;

function refuseToOverwrite(path: string): void {
    if (existsSync(path) && !(statSync(path).isFile() && EXPORTED_PAGE.test(readFileSync(path, "utf8")))) {
        throw new Error(
            `${path} is not an exported page, so it was left alone. Choose another name with -o.`,
        );
    }
}

function installFolder(files: FileSystem, folder: string, place: string): void {
    files.remove(place);
    const names = existsSync(folder) ? filesBelow(folder) : [];
    for (const name of names.filter((each) => NEEDED_FILES.test(each))) {
        files.install(`${place}/${name}`, readBytes(join(folder, name)));
    }
}

/** The site gives the headers and the modules that it has compiled already. The sources are taken as they are now. */
async function openExporter(siteFolder: string, assignments: string): Promise<Exporter> {
    const index = readFileSync(join(siteFolder, "index.html"), "utf8");
    const site = JSON.parse(/id="site">(.*?)<\/script>/s.exec(index)?.[1] ?? "") as Site;
    const read = (asset: Asset): Bytes => new Uint8Array(gunzipSync(readBytes(join(siteFolder, asset.url))));
    const files = new FileSystem();
    for (const { name, data } of parseTar(read(site.smallFiles))) {
        files.install(`/${name}`, new Uint8Array(data ?? []));
    }
    for (const part of COURSE_PARTS) {
        installFolder(files, part, `${COURSE_FOLDER}/${part}`);
    }
    installFolder(files, assignments, `${COURSE_FOLDER}/assignments`);
    const system = await openNodeSystem({ hooke: read(site.hooke), runner: read(site.runner) }, files);
    return { system, site, unpack: async (asset) => read(asset) };
}

const [siteFolder = "", output = "", assignments = "", ...args] = process.argv.slice(2);
try {
    refuseToOverwrite(output);
    const { html, warning } = await exportPage(await openExporter(siteFolder, assignments), args);
    writeWhole(output, html);
    if (warning !== "") {
        console.error(warning);
    }
    process.exit(0);
} catch (error) {
    console.error(`hooke: nothing was exported. ${reasonOf(error)}`);
    process.exit(error instanceof SceneError ? EXIT_NOT_PASSED : EXIT_UNUSABLE);
}
