/* The page's addresses. All of them are fragments, so that a plain file host needs to know none of them.
 *
 *     #/                      the course at a glance
 *     #/task/3.1?scene=9      a task, with one of its scenes; or a report
 *     #/scene/7?dt=0.02       a scene, with the task that it shows
 *     #/read/PATH?at=ANCHOR   a worksheet or a page of the manual
 *
 * Instructors put these in their own pages, so they must keep working. */

/** What the worksheets' experiments change, by the names of the command line's options. A flag's value is "".
 * `set` holds all the knobs, with spaces between them. */
export type Switches = Readonly<Partial<Record<SwitchName, string | undefined>>>;
export type SwitchName = keyof typeof DESCRIPTIONS;

const DESCRIPTIONS = {
    dt: (value: string) => `a step of ${value} s`,
    set: (value: string) => value.replaceAll(" ", ", ").replaceAll("=", " "),
    passes: (value: string) => `${value} passes`,
    "explicit-euler": () => "explicit Euler",
    "no-warm-start": () => "no warm starting",
    plots: () => "plots",
    "all-mine": () => "all your own hooks",
};

const SWITCH_NAMES = Object.keys(DESCRIPTIONS) as SwitchName[];

function takesValue(name: SwitchName): boolean {
    return ["dt", "passes", "set", "plots"].includes(name);
}

function entriesOf(switches: Switches): [SwitchName, string][] {
    return SWITCH_NAMES.flatMap((name) => (switches[name] === undefined ? [] : [[name, switches[name]]]));
}

export function switchesOfOptions(options: readonly string[]): Switches {
    const given = SWITCH_NAMES.filter((name) => options.includes(`--${name}`));
    return Object.fromEntries(
        given.map((name) => [
            name,
            takesValue(name)
                ? options.filter((_, index) => options[index - 1] === `--${name}`).join(" ")
                : "",
        ]),
    );
}

export function switchesOfQuery(query: URLSearchParams): Switches {
    return Object.fromEntries(
        SWITCH_NAMES.filter((name) => query.has(name)).map((name) => [name, query.getAll(name).join(" ")]),
    );
}

export function optionsOf(switches: Switches): string[] {
    return entriesOf(switches).flatMap(([name, value]) =>
        takesValue(name)
            ? (name === "set" ? value.split(" ") : [value]).flatMap((part) => [`--${name}`, part])
            : [`--${name}`],
    );
}

/** " with a step of 0.02 s and explicit Euler", or "" if nothing is changed. */
export function describeSwitches(switches: Switches): string {
    const phrases = entriesOf(switches).map(([name, value]) => DESCRIPTIONS[name](value));
    return phrases.length > 0 ? ` with ${new Intl.ListFormat("en-GB").format(phrases)}` : "";
}

function withQuery(path: string, entries: string[][]): string {
    return entries.length > 0 ? `${path}?${new URLSearchParams(entries)}` : path;
}

export const HOME_LINK = "#/";

export function taskLink(id: string, scene?: number, switches: Switches = {}): string {
    return withQuery(`#/task/${id}`, [
        ...(scene === undefined ? [] : [["scene", String(scene)]]),
        ...entriesOf(switches),
    ]);
}

export function sceneLink(scene: number, switches: Switches = {}): string {
    return withQuery(`#/scene/${scene}`, entriesOf(switches));
}

export function encodePath(path: string): string {
    return path.split("/").map(encodeURIComponent).join("/");
}

/** A "%" that starts no escape stays as it is. */
export function decodePath(path: string): string {
    try {
        return decodeURIComponent(path);
    } catch {
        return path;
    }
}

export function documentLink(path: string, anchor?: string): string {
    return withQuery(`#/read/${encodePath(path)}`, anchor ? [["at", anchor]] : []);
}
