// The server's picture, with what can be clicked laid over it.

import { html, useLayoutEffect, useRef, useState } from "../../vendor/preact-htm.js";
import { useSvg } from "./hooks.js";
import { Waiting } from "./components.js";
import { t } from "./strings.js";

const ZOOMS = [1, 1.6, 2.5, 4];
const ABOVE_THE_SCENE = 10; // the picture's title is cut off, since the page has its own

// `look(pick)` gives the class of a spot that is on offer. `onPoint` takes a click anywhere.
export function BattleMap({ picture, look, onPick, onPoint, pins = [], children }) {
  const address = useSvg(picture?.svg);
  const [zoom, setZoom] = useState(0);
  const pane = useRef();
  const middle = useRef([0.5, 0.5]);
  useLayoutEffect(() => {
    const box = pane.current;
    const [x, y] = middle.current;
    box?.scrollTo(x * box.scrollWidth - box.clientWidth / 2, y * box.scrollHeight - box.clientHeight / 2);
  }, [zoom]);
  if (!picture) return html`<div class="map"><${Waiting} /></div>`;

  const [width, height] = picture.svg.match(/viewBox="0 0 (\S+) (\S+)"/).slice(1).map(Number);
  const { corner, frame } = picture;
  const top = corner[1] - ABOVE_THE_SCENE;

  function zoomBy(step) {
    const box = pane.current;
    middle.current = [
      (box.scrollLeft + box.clientWidth / 2) / box.scrollWidth,
      (box.scrollTop + box.clientHeight / 2) / box.scrollHeight,
    ];
    setZoom(zoom + step);
  }

  function point(event) {
    const toScene = event.currentTarget.getScreenCTM().inverse();
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(toScene);
    const digits = Math.max(0, Math.ceil(-Math.log10(Math.abs(frame.step[0]) * 8)));
    onPoint([x, y].map((n, axis) => +(frame.origin[axis] + frame.step[axis] * n).toFixed(digits)));
  }

  const spots = picture.spots.map((spot) => [spot, look?.(spot.pick)]).filter(([, style]) => style);
  const size = { "--zoom": ZOOMS[zoom], "--shape": width / (height - top) };
  return html`<div class="map">
    <div class="map-tools row">
      <div class="row grow">${children}</div>
      <button type="button" class="quiet" aria-label=${t("zoom-out")} disabled=${zoom === 0}
        onClick=${() => zoomBy(-1)}>−</button>
      <button type="button" class="quiet" aria-label=${t("zoom-in")} disabled=${zoom === ZOOMS.length - 1}
        onClick=${() => zoomBy(1)}>+</button>
    </div>
    <div class="map-window" ref=${pane} tabindex=${zoom ? 0 : -1} style=${size}>
      <svg viewBox="0 ${top} ${width} ${height - top}" role="img" aria-label=${t("map")}>
        ${address && html`<image href=${address} width=${width} height=${height} />`}
        <g transform="translate(${corner.join(" ")})">
          ${onPoint && frame && html`<rect class="ground" width=${picture.width} height=${picture.height} onClick=${point} />`}
          ${spots.map(([spot, style]) => html`<${Spot} spot=${spot} look=${style} onPick=${onPick} />`)}
          ${frame && pins.map((pin) => html`<circle class="pin" r="7"
            cx=${(pin[0] - frame.origin[0]) / frame.step[0]} cy=${(pin[1] - frame.origin[1]) / frame.step[1]} />`)}
        </g>
      </svg>
    </div>
  </div>`;
}

function Spot({ spot, look, onPick }) {
  const shared = { class: `spot ${look}`, "data-pick": String(spot.pick), onClick: () => onPick(spot.pick) };
  const [[x, y]] = spot.points;
  return spot.radius === null
    ? html`<polygon points=${spot.points.join(" ")} ...${shared} />`
    : html`<circle cx=${x} cy=${y} r=${spot.radius} ...${shared} />`;
}
