/* Sorting a table by a click on one of its headers. A second click reverses the order. */
import { naturalOrder } from "./elements.ts";

/* A row may have no cell of its own in the column, as when one cell says "Not graded" for all the tasks. */
function valueIn(row: HTMLTableRowElement, column: number): string {
    let start = 0;
    for (const cell of row.cells) {
        if (start === column && cell.colSpan === 1) {
            return (cell.dataset.value ?? cell.textContent ?? "").trim();
        }
        start += cell.colSpan;
    }
    return "";
}

function compareValues(a: string, b: string): number {
    const difference = Number(a) - Number(b);
    return Number.isNaN(difference) ? naturalOrder(a, b) : difference;
}

/* Empty values come last in either direction. */
function sortRows(body: HTMLTableSectionElement, column: number, direction: number): void {
    const rows = [...body.rows].map((row) => ({ row, value: valueIn(row, column) }));
    rows.sort(
        (a, b) =>
            Number(a.value === "") - Number(b.value === "") || direction * compareValues(a.value, b.value),
    );
    body.append(...rows.map(({ row }) => row));
}

export function makeSortable(table: HTMLTableElement): void {
    const headers = [...(table.tHead?.rows[0]?.cells ?? [])];
    for (const [column, header] of headers.entries()) {
        const button = document.createElement("button");
        button.append(...header.childNodes);
        header.append(button);
        button.addEventListener("click", () => {
            const ascending = header.getAttribute("aria-sort") !== "ascending";
            for (const other of headers) {
                other.removeAttribute("aria-sort");
            }
            header.setAttribute("aria-sort", ascending ? "ascending" : "descending");
            for (const body of table.tBodies) {
                sortRows(body, column, ascending ? 1 : -1);
            }
        });
    }
}
