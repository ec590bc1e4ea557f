/* The frame that all dialogs share, and which of them is open. */
import { signal } from "@preact/signals";
import { X } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { ExportRequest } from "./export_dialog.tsx";

export type DialogChoice =
    | { readonly name: "export"; readonly request: ExportRequest }
    | { readonly name: "work" | "help" }
    | { readonly name: "submit"; readonly sheet: number }
    | { readonly name: "header"; readonly sheet: number; readonly onAdded: (file: string) => void };

export const dialog = signal<DialogChoice | undefined>(undefined);

export function openDialog(choice: DialogChoice | undefined): void {
    dialog.value = choice;
}

addEventListener("hashchange", () => openDialog(undefined));

export function Dialog({
    title,
    children,
}: {
    readonly title: string;
    readonly children: ComponentChildren;
}): JSX.Element {
    const element = useRef<HTMLDialogElement>(null);
    useLayoutEffect(() => element.current?.showModal(), []);
    return (
        <dialog ref={element} aria-labelledby="dialog-title" onClose={() => openDialog(undefined)}>
            <header>
                <h2 id="dialog-title">{title}</h2>
                <button
                    type="button"
                    class="icon"
                    aria-label="Close"
                    onClick={() => element.current?.close()}
                >
                    <X />
                </button>
            </header>
            {children}
        </dialog>
    );
}
