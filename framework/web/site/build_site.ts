/* Writes a site. `hooke site` runs this in the course's folder, once it has written a handout to build/web/ and
 * built that handout's programs. Its one argument is the folder for the site. */
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import type { Asset, Assets, Course, Site } from "../course.ts";
import { escapeHtml, fillIn, jsonForScript } from "../html.ts";
import { addBundles, type Bundles } from "./bundle.ts";
import { addCompiler, tarOf } from "./compiler_files.ts";
import { largeFiles, readBytes, smallFiles } from "./course_files.ts";
import { typesetDocuments } from "./documents.ts";
import { exportTemplate } from "./export_template.ts";
import { fontFiles } from "./fonts.ts";
import { licenceNotices } from "./licences.ts";
import { Output } from "./output.ts";
import { type AddPicture, pictureAdder } from "./pictures.ts";
import { precompile } from "./precompile.ts";

const HANDOUT = "build/web/handout";
const LIBRARY_HEADERS = "build/web/tools/include";
const CACHE = "build/web/cache";

function addEach(output: Output, files: ReadonlyMap<string, Uint8Array | string>): Assets {
    return Object.fromEntries(
        [...files].map(([path, contents]) => [path, output.addCompressed(basename(path), contents)]),
    );
}

function scenePictures(course: Course, addPicture: AddPicture): Assets {
    const pictures = course.scenes.flatMap(({ number }): [number, Asset][] => {
        const picture = addPicture(`scenes/reference/${String(number).padStart(2, "0")}.png`);
        return picture ? [[number, picture]] : [];
    });
    return Object.fromEntries(pictures);
}

function indexPage(site: Site, bundles: Bundles, icon: Asset): string {
    return fillIn(readFileSync("framework/web/page/index.html", "utf8"), {
        SCRIPT: bundles.page,
        STYLES: bundles.styles,
        ICON: icon.url,
        TITLE: escapeHtml(site.title || "Hooke"),
        SITE: jsonForScript(site),
    });
}

async function buildSite(folder: string): Promise<void> {
    const output = new Output();
    const addPicture = pictureAdder(output, HANDOUT, `${CACHE}/pictures`);
    const programs = {
        hooke: readBytes(`${HANDOUT}/build/wasm/hooke.wasm`),
        runner: readBytes(`${HANDOUT}/build/wasm/runner.wasm`),
    };
    const small = smallFiles(HANDOUT, LIBRARY_HEADERS);
    const large = new Map([...largeFiles(HANDOUT), ...fontFiles()]);
    const { course, modules } = await precompile(programs, new Map([...small, ...large]), `${CACHE}/modules`);
    const bundles = await addBundles(output);
    const iconFile = readBytes("framework/web/page/icon.svg");
    const icon = output.add("icon.svg", iconFile);
    const site: Site = {
        ...course,
        hooke: output.addCompressed("hooke.wasm", programs.hooke),
        runner: output.addCompressed("runner.wasm", programs.runner),
        smallFiles: output.addCompressed(
            "course.tar",
            tarOf([...small, ...modules].map(([path, data]) => ({ name: path.slice(1), data }))),
        ),
        largeFiles: addEach(output, large),
        documents: addEach(output, typesetDocuments(HANDOUT, output, addPicture)),
        pictures: scenePictures(course, addPicture),
        compiler: addCompiler(output, `${CACHE}/compressed`),
        exportTemplate: output.addCompressed("export.html", exportTemplate(bundles, iconFile)),
        workers: bundles.workers,
        everything: output.assets,
    };
    output.write(folder, {
        // Without this file, GitHub Pages would treat the site as a blog that has to be built.
        ".nojekyll": "",
        "licences.txt": licenceNotices(bundles.packages),
        "service-worker.js": bundles.serviceWorker,
        "index.html": indexPage(site, bundles, icon),
    });
}

try {
    await buildSite(process.argv[2] ?? "");
    process.exit(0);
} catch (error) {
    console.error(`hooke: ${error instanceof Error ? error.message : error}`);
    process.exit(2);
}
