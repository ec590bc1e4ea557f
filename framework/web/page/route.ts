/* Which screen the address asks for; links.ts lists the addresses. */
import { signal } from "@preact/signals";
import type { Report, Scene, Task } from "../course.ts";
import { decodePath, type Switches, switchesOfQuery } from "../links.ts";
import { allReports, allTasks, ownScene, site } from "./site.ts";

export interface WorkRoute {
    readonly screen: "work";
    /** Missing for the student's own scene. */
    readonly task: Task | undefined;
    /** Missing for a task that no scene shows. */
    readonly scene: Scene | undefined;
    readonly switches: Switches;
    /** The start of the worksheet's heading to scroll to. */
    readonly anchor: string;
}

export type Route =
    | { readonly screen: "home" }
    | { readonly screen: "document"; readonly path: string; readonly anchor: string }
    | { readonly screen: "report"; readonly report: Report }
    | { readonly screen: "missing" }
    | WorkRoute;

const askedFor = allTasks.filter((task) => task.included);

export function anchorOfTask(id: string): string {
    return `task-${id.replace(".", "")}-`;
}

function sceneNumbered(number: unknown): Scene | undefined {
    return site.scenes.find((scene) => scene.number === Number(number));
}

function taskRoute(id: string, query: URLSearchParams): Route {
    const task = askedFor.find((each) => each.id === id);
    if (task === undefined) {
        const report = allReports.find((each) => each.id === id);
        return report ? { screen: "report", report } : { screen: "missing" };
    }
    const scene = sceneNumbered(query.get("scene")) ?? sceneNumbered(task.scenes[0]);
    return {
        screen: "work",
        task,
        scene,
        switches: switchesOfQuery(query),
        anchor: anchorOfTask(id),
    };
}

function sceneRoute(number: string, query: URLSearchParams): Route {
    const scene = sceneNumbered(number);
    if (scene === undefined) {
        return { screen: "missing" };
    }
    const task =
        scene === ownScene
            ? undefined
            : (askedFor.find((each) => each.scenes[0] === scene.number) ??
              askedFor.find((each) => each.scenes.includes(scene.number)) ??
              askedFor.find((each) => each.sheet === scene.sheet));
    return {
        screen: "work",
        task,
        scene,
        switches: switchesOfQuery(query),
        anchor: `scene-${scene.number}-`,
    };
}

export function routeOf(fragment: string): Route {
    const [, kind = "", name = "", search = ""] = /^#?\/?([^/?]*)\/?([^?]*)\??(.*)$/.exec(fragment) ?? [];
    const query = new URLSearchParams(search);
    switch (kind) {
        case "":
            return { screen: "home" };
        case "task":
            return taskRoute(name, query);
        case "scene":
            return sceneRoute(name, query);
        default:
            return kind === "read" && Object.hasOwn(site.documents, decodePath(name))
                ? { screen: "document", path: decodePath(name), anchor: query.get("at") ?? "" }
                : { screen: "missing" };
    }
}

export function taskOf(shown: Route): Task | Report | undefined {
    return shown.screen === "report" ? shown.report : shown.screen === "work" ? shown.task : undefined;
}

export const route = signal(routeOf(location.hash));

addEventListener("hashchange", () => {
    route.value = routeOf(location.hash);
});
