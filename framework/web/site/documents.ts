/* Typesetting the worksheets and the manual's pages, which are written in Markdown with formulas. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parser as cParser } from "@lezer/cpp";
import { classHighlighter, highlightCode } from "@lezer/highlight";
import katexPlugin from "@vscode/markdown-it-katex";
import Slugger from "github-slugger";
import MarkdownIt from "markdown-it";
import { escapeHtml } from "../html.ts";
import { Addresses } from "./addresses.ts";
import { commandBlock, commandButton } from "./commands.ts";
import { filesBelow } from "./course_files.ts";
import type { Output } from "./output.ts";
import type { AddPicture } from "./pictures.ts";

const MANUAL = [
    "docs/browser.md",
    "docs/api.md",
    "docs/joints.md",
    "docs/shapes.md",
    "docs/soft-bodies.md",
    "docs/step.md",
    "docs/experiments.md",
    "docs/games.md",
    "docs/sharing.md",
];

/** A passage can be meant only for those who work in a terminal, or only for the page; see docs/site.md. */
function forThePage(markdown: string): string {
    return markdown
        .replace(/<!-- terminal -->.*?<!-- end terminal -->/gs, "")
        .replace(/<!-- browser:\s(.*?)\s-->/gs, (_comment, text: string) => text);
}

function highlightC(code: string): string {
    let html = "";
    const addText = (text: string, classes: string): void => {
        html += classes ? `<span class="${classes}">${escapeHtml(text)}</span>` : escapeHtml(text);
    };
    highlightCode(code, cParser.parse(code), classHighlighter, addText, () => addText("\n", ""));
    return html;
}

/** Whatever can scroll sideways has a tabindex, so that it can be scrolled by keyboard. */
function typeset(markdown: string, addresses: Addresses): string {
    const slugger = new Slugger();
    const converter = new MarkdownIt({ html: true, typographer: true }).disable("replacements");
    converter.use((katexPlugin as unknown as { default: () => void }).default);
    const rules = converter.renderer.rules;

    rules.heading_open = (tokens, index) =>
        `<${tokens[index]?.tag} data-anchor="${escapeHtml(slugger.slug(tokens[index + 1]?.content ?? ""))}">`;
    rules.code_inline = (tokens, index) => {
        const code = tokens[index]?.content ?? "";
        return commandButton(code) ?? `<code>${escapeHtml(code)}</code>`;
    };
    rules.fence = (tokens, index) => {
        const { content = "", info = "" } = tokens[index] ?? {};
        const code = info === "c" ? highlightC(content) : escapeHtml(content);
        return (info === "sh" && commandBlock(content)) || `<pre tabindex="0"><code>${code}</code></pre>`;
    };
    rules.table_open = () => '<div class="scrolls" tabindex="0"><table>';
    rules.table_close = () => "</table></div>";
    rules.image = (tokens, index) => {
        const description = escapeHtml(tokens[index]?.content ?? "");
        const address = addresses.ofPicture(String(tokens[index]?.attrGet("src")));
        return address
            ? `<img src="${escapeHtml(address)}" alt="${description}" loading="lazy">`
            : description;
    };
    rules.link_open = (tokens, index) =>
        `<a ${addresses.linkAttributes(String(tokens[index]?.attrGet("href")))}>`;
    rules.html_block = (tokens, index) => addresses.inHtml(tokens[index]?.content ?? "");
    rules.html_inline = rules.html_block;
    return converter
        .render(forThePage(markdown))
        .replaceAll('class="katex-block"', 'class="katex-block" tabindex="0"');
}

/** Returns the HTML of each document that the handout has, by its path. The files that go with them are added to
 * the output. */
export function typesetDocuments(
    handout: string,
    output: Output,
    addPicture: AddPicture,
): Map<string, string> {
    const worksheetFiles = filesBelow(join(handout, "worksheets")).map((name) => `worksheets/${name}`);
    const documents = [...worksheetFiles.filter((path) => /\.md$/i.test(path)), ...MANUAL];
    const sources = { handout, documents, output, addPicture };
    return new Map(
        documents.map((path) => [
            path,
            typeset(readFileSync(join(handout, path), "utf8"), new Addresses(sources, path)),
        ]),
    );
}
