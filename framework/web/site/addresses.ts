/* Where the links and pictures of a Markdown page lead on the site. */
import { statSync } from "node:fs";
import { join, posix } from "node:path";
import { escapeHtml } from "../html.ts";
import { decodePath, documentLink } from "../links.ts";
import { readBytes } from "./course_files.ts";
import type { Output } from "./output.ts";
import type { AddPicture } from "./pictures.ts";

export interface Sources {
    readonly handout: string;
    /** The Markdown pages that are typeset. */
    readonly documents: readonly string[];
    readonly output: Output;
    readonly addPicture: AddPicture;
}

const WEB_ADDRESS = /^((https?|mailto|data):|\/\/)/i;
const NEW_TAB = 'target="_blank" rel="noreferrer"';

export class Addresses {
    constructor(
        private readonly sources: Sources,
        private readonly page: string,
    ) {}

    private pathOf(target: string): string {
        const file = decodePath(target.replace(/[?#].*/, ""));
        return file === "" ? this.page : posix.join(posix.dirname(this.page), file);
    }

    /** Only a worksheet's links bring files along. Those of the manual lead to source code. */
    private ofFile(target: string): string | undefined {
        const path = this.pathOf(target);
        const file = join(this.sources.handout, path);
        const isGiven = this.page.startsWith("worksheets/") && !/^(\.\.|build)\//.test(path);
        return isGiven && statSync(file, { throwIfNoEntry: false })?.isFile()
            ? this.sources.output.addMaterial(path, readBytes(file)) + (/#.*/.exec(target)?.[0] ?? "")
            : undefined;
    }

    ofPicture(target: string): string | undefined {
        return WEB_ADDRESS.test(target) ? target : this.sources.addPicture(this.pathOf(target))?.url;
    }

    /** The attributes of a link. One to a file that the site lacks has none, and so keeps only its words. */
    linkAttributes(target: string): string {
        if (!WEB_ADDRESS.test(target) && this.sources.documents.includes(this.pathOf(target))) {
            return `href="${escapeHtml(documentLink(this.pathOf(target), target.split("#")[1]))}"`;
        }
        const address = WEB_ADDRESS.test(target) ? target : this.ofFile(target);
        return address ? `href="${escapeHtml(address)}" ${NEW_TAB}` : "";
    }

    private attribute(tag: string, name: string, target: string): string {
        if (name.toLowerCase() === "href") {
            return this.linkAttributes(target);
        }
        const isPicture = /^<img/i.test(tag) || WEB_ADDRESS.test(target);
        const address = isPicture ? this.ofPicture(target) : this.ofFile(target);
        return address ? `${name}="${escapeHtml(address)}"` : "";
    }

    /** Redirects the links in HTML that was written by hand. Its comments are dropped. */
    inHtml(html: string): string {
        const attributes = /(?<=\s)(src|href|poster)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+))/gi;
        return html
            .replace(/<!--.*?-->/gs, "")
            .replace(/<[a-z][^>]*>/gi, (tag) =>
                tag.replace(attributes, (_whole, name: string, double, single, bare) =>
                    this.attribute(tag, name, String(double ?? single ?? bare).replaceAll("&amp;", "&")),
                ),
            );
    }
}
