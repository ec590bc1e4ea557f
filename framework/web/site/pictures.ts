/* The pictures in the worksheets and on the scenes' cards. */
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import type { Asset } from "../course.ts";
import { readBytes } from "./course_files.ts";
import { hashOf, type Output, writeWhole } from "./output.ts";

/** Returns nothing if the handout has no such picture. The path is relative to the handout. */
export type AddPicture = (path: string) => Asset | undefined;

/** A screenshot as WebP is a fifth of the size, and the page downloads them all for use offline. */
export function pictureAdder(output: Output, handout: string, cacheFolder: string): AddPicture {
    return (path) => {
        const file = join(handout, path);
        if (path.startsWith("..") || !existsSync(file)) {
            return undefined;
        }
        // An instructor's own picture may have fine print, or be animated.
        if (!/^(scenes|docs)\/.*\.png$/.test(path)) {
            return output.add(basename(path), readBytes(file));
        }
        const cached = join(cacheFolder, hashOf(readBytes(file)));
        if (!existsSync(cached)) {
            writeWhole(cached, execFileSync("cwebp", ["-quiet", "-q", "88", "-sharp_yuv", file, "-o", "-"]));
        }
        return output.add(`${basename(path, ".png")}.webp`, readBytes(cached));
    };
}
