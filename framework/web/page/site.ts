/* The site that this page belongs to, and looking things up in its course. */
import { OWN_SCENE_FILE, type Report, type Scene, type Sheet, type Site, type Task } from "../course.ts";

export const site = JSON.parse(document.getElementById("site")?.textContent ?? "") as Site;

/** The same for "/lab/" and "/lab/index.html". */
export const siteAddress = new URL(".", location.href).href;

export const allTasks: readonly Task[] = site.sheets.flatMap((sheet) => sheet.tasks);

export const allReports: readonly Report[] = site.sheets.flatMap((sheet) => sheet.reports);

/** The sheet that was handed out last. A course has at least one. */
export const latestSheet = site.sheets.at(-1) as Sheet;

export const ownScene: Scene | undefined = site.scenes.find((scene) => scene.file === OWN_SCENE_FILE);

export function sheetNumbered(number: number): Sheet {
    return site.sheets.find((sheet) => sheet.number === number) ?? latestSheet;
}

export function tasksThatCount(sheet: Sheet): Task[] {
    return sheet.tasks.filter((task) => task.included);
}

export function tasksAndReports(sheet: Sheet): (Task | Report)[] {
    return [...tasksThatCount(sheet), ...sheet.reports];
}

export function scenesOf(sheet: Sheet): Scene[] {
    return site.scenes.filter((scene) => scene.sheet === sheet.number && scene !== ownScene);
}

export function worksheetOf(sheet: number): string {
    return `worksheets/sheet${sheet}/README.md`;
}

export function fileName(path: string): string {
    return path.slice(path.lastIndexOf("/") + 1);
}
