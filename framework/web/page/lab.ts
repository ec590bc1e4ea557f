/* Starting the lab: `hooke`, its files, the runners and the compiler. */
import { signal } from "@preact/signals";
import { parseTar } from "nanotar";
import { decompress, download } from "../assets.ts";
import { Compiler } from "../compiler/compiler.ts";
import { type Asset, COURSE_FOLDER } from "../course.ts";
import { runnersInWorkers } from "../runner/worker_pool.ts";
import { type Bytes, textOf } from "../system/bytes.ts";
import { FileSystem } from "../system/file_system.ts";
import type { System } from "../system/program.ts";
import { makeSystem } from "../system/system.ts";
import { reasonOf } from "./reason.ts";
import { site, siteAddress } from "./site.ts";
import { editedFiles, editedText } from "./work.ts";

export const compiler = new Compiler(new URL(site.workers.compiler, siteAddress), siteAddress, site.compiler);

export async function unpack(asset: Asset): Promise<Response> {
    return decompress(await download(siteAddress, asset));
}

export async function unpackBytes(asset: Asset): Promise<Bytes> {
    return new Uint8Array(await (await unpack(asset)).arrayBuffer());
}

export class Lab {
    /** The edited files as `hooke` has them. */
    private applied = new Map<string, string>();

    constructor(
        readonly system: System,
        /** The small files as they came with the site, by absolute path. */
        private readonly originals: ReadonlyMap<string, Bytes>,
    ) {}

    /** The path is absolute, or relative to the course's folder. */
    originalText(path: string): string | undefined {
        const bytes = this.originals.get(path.startsWith("/") ? path : `${COURSE_FOLDER}/${path}`);
        return bytes && textOf(bytes);
    }

    currentText(file: string): string {
        return editedText(file) ?? this.originalText(file) ?? "";
    }

    /** Gives `hooke` the files as they are in the editor. The viewer notices, and runs its scene again. */
    applyEdits(): void {
        const edited = editedFiles();
        for (const file of new Set([...edited.keys(), ...this.applied.keys()])) {
            if (!edited.has(file) && this.originalText(file) === undefined) {
                this.system.files.remove(`${COURSE_FOLDER}/${file}`);
            } else if (edited.get(file) !== this.applied.get(file)) {
                this.system.files.write(`${COURSE_FOLDER}/${file}`, this.currentText(file));
            }
        }
        this.applied = edited;
    }
}

async function openLab(): Promise<Lab> {
    const [hooke, runner, archive] = await Promise.all([
        WebAssembly.compileStreaming(unpack(site.hooke)),
        WebAssembly.compileStreaming(unpack(site.runner)),
        unpackBytes(site.smallFiles),
    ]);
    const originals = new Map(
        parseTar(archive).map(({ name, data }) => [`/${name}`, new Uint8Array(data ?? [])]),
    );
    const files = new FileSystem();
    for (const [path, bytes] of originals) {
        files.install(path, bytes);
    }
    for (const [path, asset] of Object.entries(site.largeFiles)) {
        files.install(path, () => unpackBytes(asset));
    }
    const runners = runnersInWorkers(new URL(site.workers.runner, siteAddress), runner);
    return new Lab(makeSystem(hooke, files, compiler.run, runners), originals);
}

/** Empty until the lab has started. */
export const lab = signal<Lab | undefined>(undefined);
export const labFailure = signal<string | undefined>(undefined);

export async function startLab(): Promise<void> {
    try {
        const opened = await openLab();
        opened.applyEdits();
        lab.value = opened;
    } catch (error) {
        labFailure.value = reasonOf(error);
    }
}
