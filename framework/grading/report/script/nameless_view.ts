/* The style sheet hides the names while the URL ends in #nameless. This keeps it from ending in anything else by
 * accident, which would show them to the lecture hall. */
import { find } from "./elements.ts";

const NAMELESS = "#nameless";

export function setUpNamelessView(onEntering: () => void): void {
    /* Replacing the URL keeps the browser's Back button from leading to the names. */
    find("#hide-names", HTMLElement).addEventListener("click", (event) => {
        event.preventDefault();
        location.replace(NAMELESS);
    });
    find("#show-names", HTMLElement).addEventListener("click", () => location.replace("#"));
    window.addEventListener("hashchange", () => {
        if (location.hash === NAMELESS) {
            onEntering();
        }
    });
    document.addEventListener("click", (event) => {
        const link = event.target instanceof Element ? event.target.closest("a") : null;
        if (link?.getAttribute("href")?.startsWith("#") && !event.defaultPrevented) {
            event.preventDefault();
            document.getElementById(link.hash.slice(1))?.scrollIntoView();
        }
    });
}
