/* Which of Hooke's headers a file sees. */
import type { Lab } from "../lab.ts";
import { editedText } from "../work.ts";

const FOLDERS = ["framework/include", "worksheets/include"];
/** Every answer sees this one, even if it does not include it. */
const ALWAYS = "#include <hooke/hooks.h>";
/** These have nothing that an answer or a scene would use. */
const PLUMBING = /\/(vectors|hook_table)\.h$/;

/** The paths of the headers that the file includes, directly or through others, each before those that it includes. */
export function headersSeenBy(lab: Lab, file: string): string[] {
    const headers = new Set<string>();
    function follow(text: string): void {
        for (const [, name] of text.matchAll(/^\s*#\s*include\s*<(hooke\/[^>]+)>/gm)) {
            for (const path of FOLDERS.map((folder) => `${folder}/${name}`)) {
                const header = headers.has(path) ? undefined : lab.originalText(path);
                if (header !== undefined) {
                    headers.add(path);
                    follow(header);
                }
            }
        }
    }
    follow([lab.originalText(file), editedText(file), ALWAYS].join("\n"));
    return [...headers].filter((path) => !PLUMBING.test(path));
}
