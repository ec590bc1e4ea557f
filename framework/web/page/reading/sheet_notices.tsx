/* What a student must not miss about a sheet: when it is due, and that it has errata. */
import { CalendarClock, TriangleAlert } from "lucide-preact";
import type { JSX } from "preact";
import type { Sheet } from "../../course.ts";
import { documentLink } from "../../links.ts";
import { worksheetOf } from "../site.ts";

export function Deadline({ sheet }: { readonly sheet: Sheet }): JSX.Element | null {
    const { due, latePenalty } = sheet;
    return due === "" && latePenalty === "" ? null : (
        <p class="deadline faint">
            <CalendarClock />
            <span>
                {due && <span>Due {due}.</span>} {latePenalty && <span>Late penalty: {latePenalty}.</span>}
            </span>
        </p>
    );
}

interface Props {
    readonly sheet: Sheet;
    /** Shows the errata in its own way, instead of following the link. */
    readonly onOpen?: () => void;
}

/** The errata are at the top of the worksheet. */
export function ErrataLink({ sheet, onOpen }: Props): JSX.Element | null {
    function onClick(event: MouseEvent): void {
        if (onOpen !== undefined) {
            event.preventDefault();
            onOpen();
        }
    }
    return sheet.hasErrata ? (
        <a class="errata" href={documentLink(worksheetOf(sheet.number))} onClick={onClick}>
            <TriangleAlert /> Errata
        </a>
    ) : null;
}
