/* The files of the student's reports. They are too large for localStorage, so IndexedDB keeps them, each under
 * its path in the course; docs/formats.md describes it. */
import { signal } from "@preact/signals";
import { allReports } from "../site.ts";
import { PREFIX } from "../storage.ts";

const NAME = `${PREFIX}reports`;
const STORE = "files";

export type Attachments = ReadonlyMap<string, Blob>;

/** A path without contents stands for a file that is to be removed. */
export type Changes = ReadonlyMap<string, Blob | undefined>;

/** What was stored when this tab last looked. */
export const attachments = signal<Attachments>(new Map());

const otherTabs = new BroadcastChannel(NAME);

function resultOf<Result>(request: IDBRequest<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
    });
}

async function openDatabase(): Promise<IDBDatabase> {
    const request = indexedDB.open(NAME, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    return resultOf(request);
}

/** A browser that forbids storage has stored nothing, and the rest of the work can still be handed in. */
export async function readAttachments(): Promise<Attachments> {
    const database = await openDatabase().catch(() => undefined);
    if (database !== undefined) {
        const files = database.transaction(STORE).objectStore(STORE);
        const reading = Promise.all([resultOf(files.getAllKeys()), resultOf<Blob[]>(files.getAll())]);
        const [paths, contents] = await reading.finally(() => database.close());
        attachments.value = new Map(contents.map((blob, index) => [String(paths[index]), blob]));
    }
    return attachments.peek();
}

/** Makes all of the changes, or throws an error and makes none. */
export async function writeAttachments(changes: Changes): Promise<void> {
    const database = await openDatabase();
    await new Promise((resolve, reject) => {
        const transaction = database.transaction(STORE, "readwrite", { durability: "strict" });
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
        for (const [path, contents] of changes) {
            if (contents === undefined) {
                transaction.objectStore(STORE).delete(path);
            } else {
                transaction.objectStore(STORE).put(contents, path);
            }
        }
    }).finally(() => database.close());
    otherTabs.postMessage("changed");
    await readAttachments();
}

function refresh(): void {
    readAttachments().catch(() => {});
}

otherTabs.onmessage = refresh;
if (allReports.length > 0) {
    refresh();
    // A tab that the browser has put to sleep gets no messages.
    addEventListener("focus", refresh);
}
