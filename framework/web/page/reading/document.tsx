/* A worksheet or a page of the manual, which the site builder has typeset. */
import { type JSX, render } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { MeasurementSettings } from "../../course.ts";
import { unpack } from "../lab.ts";
import { reasonOf } from "../reason.ts";
import { site } from "../site.ts";
import { Measurement } from "./measurement.tsx";

export interface Place {
    readonly path: string;
    /** The start of a heading's anchor, or "" for the top. */
    readonly anchor: string;
}

interface Props extends Place {
    /** Where to go if no heading has the anchor. */
    readonly otherAnchor?: string;
    /** Returns true if it has dealt with the link, which is then not followed. */
    readonly onLink?: (link: HTMLAnchorElement) => boolean;
}

async function htmlOf(path: string): Promise<string> {
    const asset = site.documents[path];
    return asset === undefined ? "" : (await unpack(asset)).text();
}

function fill(article: HTMLElement, html: string): void {
    article.innerHTML = html;
    for (const place of article.querySelectorAll<HTMLElement>("[data-measurement]")) {
        render(
            <Measurement {...(JSON.parse(place.dataset.measurement ?? "") as MeasurementSettings)} />,
            place,
        );
    }
}

function scrollTo(article: HTMLElement, anchor: string, otherAnchor = anchor): void {
    const headings = [...article.querySelectorAll<HTMLElement>("[data-anchor]")];
    const heading =
        headings.find((each) => each.dataset.anchor === anchor) ??
        headings.find((each) => each.dataset.anchor?.startsWith(anchor)) ??
        headings.find((each) => each.dataset.anchor?.startsWith(otherAnchor));
    article.parentElement?.scrollTo({ top: anchor === "" ? 0 : (heading?.offsetTop ?? 0) - 16 });
}

export function Document({ path, anchor, otherAnchor, onLink }: Props): JSX.Element {
    const article = useRef<HTMLElement>(null);
    const [shownPath, setShownPath] = useState<string | undefined>(undefined);
    const [failure, setFailure] = useState("");

    useEffect(() => {
        let isWanted = true;
        htmlOf(path).then(
            (html) => {
                if (isWanted && article.current) {
                    fill(article.current, html);
                    setFailure("");
                    setShownPath(path);
                }
            },
            (error: unknown) => setFailure(reasonOf(error)),
        );
        return () => {
            isWanted = false;
        };
    }, [path]);

    useLayoutEffect(() => {
        if (shownPath === path && article.current) {
            scrollTo(article.current, anchor, otherAnchor);
        }
    }, [shownPath, path, anchor, otherAnchor]);

    function onClick(event: MouseEvent): void {
        const link = (event.target as Element).closest("a");
        if (link && !(event.ctrlKey || event.metaKey || event.shiftKey) && onLink?.(link)) {
            event.preventDefault();
        }
    }

    return (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it must be possible to scroll it by keyboard
        <div class="document" tabIndex={0}>
            {failure !== "" && (
                <p class="bad">
                    This page could not be downloaded. Check your connection, and reload. ({failure})
                </p>
            )}
            {/* biome-ignore lint/a11y/useKeyWithClickEvents: pressing Enter on a link is a click too */}
            <article ref={article} onClick={onClick} hidden={shownPath !== path} />
        </div>
    );
}
