/* Choosing the files that `hooke` finds in the page. They all come from a handout, or from a library. */
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, posix } from "node:path";
import { COURSE_FOLDER, OWN_SCENE_FILE } from "../course.ts";
import { type Bytes, bytesOf, textOf } from "../system/bytes.ts";
import { LIBRARY_HEADERS } from "../system/system.ts";
import { stubForThePage } from "./stubs.ts";

export type Files = Map<string, Bytes>;

const SMALL_FILES =
    /^(assignments|solutions|recorded\/stubs|framework\/include|worksheets\/include)\/|^\.electives$|^scenes\/[^/]+$|^worksheets\/(sheet\d+\/)?(course\.txt|tasks\.txt|hints\.txt|errata\.md)$/i;
const LARGE_FILES = /^recorded\/(keys|scenes)\//;

export function readBytes(path: string): Bytes {
    return new Uint8Array(readFileSync(path));
}

/** The paths of the files below the folder, relative to it, in order. */
export function filesBelow(folder: string): string[] {
    return readdirSync(folder, { recursive: true, encoding: "utf8" })
        .filter((name) => statSync(join(folder, name), { throwIfNoEntry: false })?.isFile())
        .sort();
}

function forThePage(name: string, contents: Bytes): Bytes {
    const isStub = /^(assignments|recorded\/stubs)\/.*\.c$/.test(name) || name === OWN_SCENE_FILE;
    return isStub ? bytesOf(stubForThePage(textOf(contents))) : contents;
}

function handoutFiles(handout: string, pattern: RegExp): Files {
    const names = filesBelow(handout).filter((name) => pattern.test(name) && !name.startsWith("build/"));
    return new Map(
        names.map((name) => [`${COURSE_FOLDER}/${name}`, forThePage(name, readBytes(join(handout, name)))]),
    );
}

/** The file system of the page's compiler does not understand "..", so such includes are given in full. */
function cglmFiles(includeFolder: string): Files {
    const names = filesBelow(join(includeFolder, "cglm")).map((name) => `cglm/${name}`);
    return new Map(
        names.map((name) => {
            const text = readFileSync(join(includeFolder, name), "utf8").replace(
                /"(\.\.\/[^"]+\.h)"/g,
                (_quoted, path: string) => `<${posix.join(posix.dirname(name), path)}>`,
            );
            return [`${LIBRARY_HEADERS}/${name}`, bytesOf(text)];
        }),
    );
}

/** The page downloads these together, when it starts. */
export function smallFiles(handout: string, includeFolder: string): Files {
    return new Map([...handoutFiles(handout, SMALL_FILES), ...cglmFiles(includeFolder)]);
}

/** The page downloads each of these when it is needed. */
export function largeFiles(handout: string): Files {
    return handoutFiles(handout, LARGE_FILES);
}
