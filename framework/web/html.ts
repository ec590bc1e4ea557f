/* Putting text into HTML so that it stays text. */

export function escapeHtml(text: string): string {
    return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** Without any "<", no title or hint can end the script element that holds this. */
export function jsonForScript(value: unknown): string {
    return JSON.stringify(value).replaceAll("<", "\\u003c");
}

/** Replaces marks such as @TITLE@. A mark that has no value stays, and so does any mark inside a value. */
export function fillIn(template: string, values: Readonly<Record<string, string>>): string {
    return template.replace(/@([A-Z]+)@/g, (mark, name: string) => values[name] ?? mark);
}
