// What each light means, beside its ring as the firmware draws it.

import { find, html } from "./dom.js";
import { RING_RADIUS, RING_WIDTH, paintRing } from "./rings.js";

// In the order that a new player meets them. A row may show the rings of several looks.
const ROWS = [
  ["legal"],
  ["turn"],
  ["movable"],
  ["closes"],
  ["blocks"],
  ["mill"],
  ["capture"],
  ["remove"],
  ["restore red", "restore"],
  ["from"],
  ["to"],
  ["thinking"],
  ["good"],
  ["playable"],
  ["losing"],
  ["touch"],
  ["pass"],
  ["red wins", "black wins"],
  ["draw red", "draw"],
  ["distrusted"],
  ["dead"],
];
const SIZE = 80;

function ringOf(bytes) {
  const canvas = html("canvas", { width: SIZE, height: SIZE, "aria-hidden": "true" });
  const context = canvas.getContext("2d");
  context.setTransform(SIZE * 0.9, 0, 0, SIZE * 0.9, SIZE / 2, SIZE / 2);
  context.arc(0, 0, RING_RADIUS, 0, 2 * Math.PI);
  context.lineWidth = RING_WIDTH;
  context.strokeStyle = "#ffffff14";
  context.stroke();
  paintRing(context, bytes);
  return canvas;
}

/** Lists every light, and apart from them those that are on now. */
export class Legend {
  constructor(rings) {
    const row = (looks) =>
      html("li", {}, [
        html("span", {}, looks.flatMap((look) => rings[look] ?? []).map(ringOf)),
        html("span", { "data-text": `light.${looks.at(-1)}` }),
      ]);
    find("#legend").append(...ROWS.map(row));
    this.lit = ROWS.map(row);
    find("#lit").append(...this.lit);
  }

  show(lit) {
    ROWS.forEach((looks, n) => (this.lit[n].hidden = !looks.some((look) => lit.includes(look))));
  }
}
