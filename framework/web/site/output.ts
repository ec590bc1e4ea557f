/* The files of a site, and writing them over an earlier one. */
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, extname, join, parse } from "node:path";
import { gzipSync } from "node:zlib";
import type { Asset } from "../course.ts";
import { encodePath } from "../links.ts";

export const ASSETS_FOLDER = "assets";
const MATERIALS_FOLDER = `${ASSETS_FOLDER}/files`;

export function hashOf(...contents: readonly (Uint8Array | string)[]): string {
    return contents
        .reduce((hash, part) => hash.update(part), createHash("sha256"))
        .digest("hex")
        .slice(0, 12);
}

/** Leaves a file alone if it is right already, and never leaves half of one. */
export function writeWhole(path: string, contents: Uint8Array | string): void {
    if (existsSync(path) && readFileSync(path).equals(Buffer.from(contents))) {
        return;
    }
    const draft = join(dirname(path), `.draft-${process.pid}`);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(draft, contents);
    renameSync(draft, path);
}

export class Output {
    private readonly files = new Map<string, Uint8Array>();
    private readonly materials = new Map<string, Uint8Array>();

    get assets(): Asset[] {
        return [...this.files].map(([url, contents]) => ({ url, size: contents.length }));
    }

    /** Adds a file whose name has a hash in it already. */
    addHashed(name: string, contents: Uint8Array): Asset {
        const url = `${ASSETS_FOLDER}/${name}`;
        this.files.set(url, contents);
        return { url, size: contents.length };
    }

    add(name: string, contents: Uint8Array): Asset {
        const hashed = `${parse(name).name}-${hashOf(contents)}${extname(name).toLowerCase()}`;
        return this.addHashed(hashed.replace(/[^\w.-]/g, "_"), contents);
    }

    /** Slides and the like keep their paths, because they may refer to each other. They can be large, so they are
     * not among the assets that the page stores for use offline. Returns the file's address. */
    addMaterial(path: string, contents: Uint8Array): string {
        this.materials.set(`${MATERIALS_FOLDER}/${path}`, contents);
        return `${MATERIALS_FOLDER}/${encodePath(path)}`;
    }

    /** The ending is not .gz, because some hosts would then unpack the file on the way, and others would not. */
    addCompressed(name: string, contents: Uint8Array | string): Asset {
        return this.add(`${name}.pack`, gzipSync(contents, { level: 9 }));
    }

    /** The entry points are written after the assets that they name, and old assets are removed last. So a
     * visitor, or a run that is interrupted, always finds a site that works. */
    write(folder: string, entryPoints: Readonly<Record<string, string>>): void {
        const written = new Map([...this.files, ...this.materials]);
        for (const [name, contents] of [...written, ...Object.entries(entryPoints)]) {
            writeWhole(join(folder, name), contents);
        }
        for (const name of readdirSync(join(folder, ASSETS_FOLDER), { recursive: true, encoding: "utf8" })) {
            const path = `${ASSETS_FOLDER}/${name}`;
            if (![...written.keys()].some((kept) => kept === path || kept.startsWith(`${path}/`))) {
                rmSync(join(folder, path), { recursive: true, force: true });
            }
        }
    }
}
