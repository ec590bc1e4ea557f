/* One scene's tiles: which of them are shown, in which order, and with which counts. */
import { find, findAll, naturalOrder } from "./elements.ts";
import type { Filter } from "./filter.ts";
import type { Player } from "./player/player.ts";

interface Tile {
    element: HTMLElement;
    rank: number /* lowest for those that went wrong, which come first in any order */;
    blame: string;
    students: number /* that the filter accepts */;
}

const ORDERS: Record<string, (a: Tile, b: Tile) => number> = {
    students: (a, b) => b.students - a.students,
    distance: (a, b) => Number(b.element.dataset.distance) - Number(a.element.dataset.distance),
    time: (a, b) => Number(a.element.dataset.time) - Number(b.element.dataset.time),
    blame: (a, b) => naturalOrder(a.blame, b.blame),
};

function textOf(selector: string, within: HTMLElement): string {
    return within.querySelector(selector)?.textContent ?? "";
}

function filterFinding(finding: HTMLElement, outcome: string, filter: Filter): number {
    const words = `${outcome} ${textOf(".why", finding)}`;
    let students = 0;
    for (const name of findAll("[data-student]", finding)) {
        name.hidden = !filter.accepts(name, words);
        students += name.hidden ? 0 : 1;
    }
    finding.hidden = students === 0;
    finding.querySelector(".count")?.replaceChildren(String(students));
    return students;
}

function filterTile(tile: Tile, filter: Filter): void {
    const outcome = textOf(".outcome", tile.element);
    tile.students = 0;
    for (const finding of findAll(".finding", tile.element)) {
        tile.students += filterFinding(finding, outcome, filter);
    }
    find(".students", HTMLElement, tile.element).textContent =
        `${tile.students} student${tile.students === 1 ? "" : "s"}`;
}

/* In a large class, the later tiles come with only a link to their picture. */
function loadPicture(tile: Tile): void {
    const link = tile.element.querySelector<HTMLAnchorElement>("a.picture");
    const placeholder = link?.querySelector(".blank");
    if (link && placeholder) {
        const image = Object.assign(new Image(), { loading: "lazy", alt: "This run" });
        image.src = link.href;
        placeholder.replaceWith(image);
    }
}

export class SceneTiles {
    private readonly grid: HTMLElement;
    private readonly tiles: Tile[];
    private readonly more = document.createElement("button");
    private readonly step: number;
    private limit: number;
    private accepted: Tile[] = [];

    constructor(section: HTMLElement, player: Player) {
        this.grid = find(".tiles", HTMLElement, section);
        this.tiles = findAll(".tile", section).map((element) => ({
            element,
            rank: Number(element.dataset.rank),
            blame: textOf(".why", element),
            students: 0,
        }));
        this.step = Math.max(1, Number(section.dataset.tilesAtFirst));
        this.limit = this.step;
        this.more.className = "more";
        this.more.addEventListener("click", () => {
            this.limit += 2 * this.step;
            this.show();
        });
        section.append(this.more);
        for (const link of findAll("a.picture", section)) {
            link.addEventListener("click", (event) => {
                event.preventDefault();
                player.open(section, link, this.playableLinks(section));
            });
        }
    }

    update(filter: Filter, order: string): void {
        for (const tile of this.tiles) {
            filterTile(tile, filter);
        }
        this.accepted = this.tiles
            .filter((tile) => tile.students > 0)
            .sort((a, b) => a.rank - b.rank || (ORDERS[order]?.(a, b) ?? 0));
        this.show();
    }

    private playableLinks(section: HTMLElement): HTMLElement[] {
        const ofTiles = this.accepted.flatMap((tile) => findAll("a.picture", tile.element));
        return [...findAll(".introduction a.picture", section), ...ofTiles];
    }

    /* The tile of those who match is shown even if it is beyond the limit. */
    private show(): void {
        const shown = this.accepted.filter(
            (tile, index) => index < this.limit || tile.element.querySelector(".badge.pass") !== null,
        );
        for (const tile of this.tiles) {
            tile.element.hidden = true;
        }
        for (const tile of shown) {
            tile.element.hidden = false;
            loadPicture(tile);
            this.grid.append(tile.element);
        }
        const left = this.accepted.length - shown.length;
        this.more.hidden = left === 0;
        this.more.textContent = `Show more (${left} left)`;
    }
}
