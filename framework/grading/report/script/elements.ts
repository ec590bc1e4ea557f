/* Finding the elements that the C code has written. */

export function find<T extends Element>(
    selector: string,
    type: new () => T,
    within: ParentNode = document,
): T {
    const element = within.querySelector(selector);
    if (!(element instanceof type)) {
        throw new Error(`The page has no ${selector}.`);
    }
    return element;
}

export function findAll(selector: string, within: ParentNode = document): HTMLElement[] {
    return [...within.querySelectorAll<HTMLElement>(selector)];
}

/* Puts "3.10" after "3.9". */
export const naturalOrder = new Intl.Collator(undefined, { numeric: true }).compare;
