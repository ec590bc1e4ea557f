/* The class page's script. The page can be read without it; ../controls.h says what it adds. */
import { find, findAll } from "./elements.ts";
import { type Filter, filterRows, listSections, makeFilter } from "./filter.ts";
import { setUpNamelessView } from "./nameless_view.ts";
import { Player } from "./player/player.ts";
import { SceneTiles } from "./scene_tiles.ts";
import { makeSortable } from "./sortable_table.ts";

const search = find("#search", HTMLInputElement);
const section = find("#section", HTMLSelectElement);
const order = find("#order", HTMLSelectElement);
const player = new Player();
const scenes = findAll(".scene").map((scene) => new SceneTiles(scene, player));

function describeFound(filter: Filter): string {
    if (filter.isEmpty) {
        return "";
    }
    const shown = findAll("[data-student]:not([hidden])");
    const count = new Set(shown.map((element) => element.dataset.student)).size;
    return `The lists and tiles show ${count} student${count === 1 ? "" : "s"}. The statistics cover the whole class.`;
}

function update(): void {
    const filter = makeFilter(search.value, section.value);
    filterRows(filter);
    for (const scene of scenes) {
        scene.update(filter, order.value);
    }
    find("#found", HTMLElement).textContent = describeFound(filter);
}

for (const table of document.querySelectorAll<HTMLTableElement>("table.sortable")) {
    makeSortable(table);
}
section.append(...listSections().map((name) => new Option(name, name)));
section.hidden = section.length === 1;
order.hidden = scenes.length === 0;
for (const control of [search, section, order]) {
    control.addEventListener("input", update);
}
setUpNamelessView(() => {
    /* A search for a name would leave that student's tiles on the screen. */
    search.value = "";
    update();
});
document.body.classList.add("has-script");
update();
