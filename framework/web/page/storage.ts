/* What the page keeps in the browser; docs/formats.md describes it.
 *
 * It uses localStorage, because that stores a value before the next key can be pressed, and tells the other tabs
 * about it. If a value cannot be stored, it is kept in memory and tried again with the next change. */
import { signal } from "@preact/signals";
import { siteAddress } from "./site.ts";

const FORMAT = 1;

/** All sites on a host share one storage. An address has no spaces, so no site's prefix starts with another's. */
export const PREFIX = `hooke ${FORMAT} ${new URL(siteAddress).pathname} `;

export type Kind = "file" | "version" | "progress" | "hints" | "setting";

export const storageProblem = signal<"full" | "forbidden" | undefined>(undefined);

/** The changes that the browser has refused. A key without a value is to be removed. */
const unsaved = new Map<string, string | undefined>();

function readAll(): Map<string, string> {
    const all = new Map<string, string>();
    try {
        for (const key of Object.keys(localStorage).filter((each) => each.startsWith(PREFIX))) {
            all.set(key, localStorage.getItem(key) ?? "");
        }
    } catch {
        storageProblem.value = "forbidden";
    }
    return all;
}

function withChanges(entries: Map<string, string>, changes: typeof unsaved): Map<string, string> {
    for (const [key, value] of changes) {
        if (value === undefined) {
            entries.delete(key);
        } else {
            entries.set(key, value);
        }
    }
    return entries;
}

const entries = signal<ReadonlyMap<string, string>>(readAll());

/** Changes are saved in order, so that a file is never replaced before its earlier version is safe. */
function saveChanges(): void {
    try {
        for (const [key, value] of unsaved) {
            if (value === undefined) {
                localStorage.removeItem(key);
            } else {
                localStorage.setItem(key, value);
            }
            unsaved.delete(key);
        }
        storageProblem.value = undefined;
    } catch (error) {
        const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
        storageProblem.value = isFull ? "full" : "forbidden";
    }
}

function keyOf(kind: Kind, name: string): string {
    return `${PREFIX}${kind} ${name}`;
}

export function stored(kind: Kind, name: string): string | undefined {
    return entries.value.get(keyOf(kind, name));
}

/** Returns the names and values of one kind. */
export function allStored(kind: Kind): [name: string, value: string][] {
    const start = keyOf(kind, "");
    return [...entries.value]
        .filter(([key]) => key.startsWith(start))
        .map(([key, value]) => [key.slice(start.length), value]);
}

/** Without a value, this removes the entry. */
export function store(kind: Kind, name: string, value: string | undefined): void {
    unsaved.delete(keyOf(kind, name));
    unsaved.set(keyOf(kind, name), value);
    const changed = withChanges(new Map(entries.peek()), unsaved);
    saveChanges();
    entries.value = changed;
}

/** Returns what another tab has stored under this name, if this tab has not heard of it yet. */
export function unnoticedValue(kind: Kind, name: string): string | undefined {
    const key = keyOf(kind, name);
    const actual = storageProblem.peek() === undefined ? readAll().get(key) : undefined;
    return actual === entries.peek().get(key) ? undefined : actual;
}

export function hasUnsaved(kind: Kind): boolean {
    return [...unsaved.keys()].some((key) => key.startsWith(keyOf(kind, "")));
}

function noticeOtherTabs(): void {
    entries.value = withChanges(readAll(), unsaved);
}

addEventListener("storage", noticeOtherTabs);
// A tab that the browser has put to sleep gets no storage events.
addEventListener("pageshow", noticeOtherTabs);
addEventListener("focus", noticeOtherTabs);
