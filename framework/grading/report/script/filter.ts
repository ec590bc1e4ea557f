/* The search and the filter by section. They act on elements that have a data-student. */
import { findAll, naturalOrder } from "./elements.ts";

export interface Filter {
    isEmpty: boolean;
    /* The search looks at the student's name and id, and also at `moreText`. */
    accepts(element: HTMLElement, moreText?: string): boolean;
}

/* "Zoë" is found by "zoe". */
function simplify(text: string): string {
    return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

export function makeFilter(search: string, section: string): Filter {
    const words = simplify(search).match(/\S+/g) ?? [];
    const phrase = words.join(" ");
    return {
        isEmpty: words.length === 0 && section === "",
        accepts(element, moreText = "") {
            if (section !== "" && element.dataset.section !== section) {
                return false;
            }
            const student = simplify(element.dataset.student ?? "");
            return words.every((word) => student.includes(word)) || simplify(moreText).includes(phrase);
        },
    };
}

export function filterRows(filter: Filter): void {
    for (const row of findAll("[data-student]:not(.tile *)")) {
        row.hidden = !filter.accepts(row);
    }
}

export function listSections(): string[] {
    const names = new Set(findAll("[data-section]").map((element) => element.dataset.section ?? ""));
    names.delete("");
    return [...names].sort(naturalOrder);
}
