/* Choosing a body, which a click on the scene does too, and plotting it. */
import type { JSX } from "preact";
import { report } from "./report.ts";
import { control } from "./viewer.ts";

export function BodyChoice(): JSX.Element {
    const { bodies, chosenBody } = report.value;
    return (
        <select
            aria-label="Body"
            value={chosenBody}
            onChange={(event) => control("choose-body", Number(event.currentTarget.value))}
        >
            <option value={0}>Choose a body</option>
            {bodies.map(({ id, name }) => (
                <option key={id} value={id}>
                    {name}
                </option>
            ))}
        </select>
    );
}

export function PlotChoice(): JSX.Element {
    return (
        <div class="toggles">
            <h3>Plot</h3>
            <BodyChoice />
            {report.value.plotOffers.map((offer) => (
                <button
                    key={offer.label}
                    type="button"
                    class="toggle"
                    aria-pressed={offer.isOn}
                    onClick={() => control(offer.control, offer.number)}
                >
                    {offer.label}
                </button>
            ))}
        </div>
    );
}
