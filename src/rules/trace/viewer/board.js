// Draws one chase on one board, from the moves that page.rs recorded. No rule is known here.

import { both, put, translate } from "./language.js";

/**
 * @import { Words } from "./language.js"
 * @typedef {[row: number, column: number]} Cell
 * @typedef {"E" | "W" | "S" | "N"} Direction
 * @typedef {"drift" | "walk" | "treasure"} Kind
 * @typedef {[direction: Direction | null, to: Cell, tie: number]} Move
 * @typedef {{ rules: string, about: Words, answer: string, reason: Words,
 *   repeat: [number, number] | null, rows: string[], shows: string[], start: [Cell, Cell],
 *   order: Kind[], moves: Move[] }} Play
 * @typedef {{ made: number, saya: Cell, treasure: Cell, next: { kind: Kind, from: Cell, move: Move } | null }} Position
 */

export const MOVES_PER_STEP = 3;

export const COMPASS = {
  E: { name: both("east", "东"), angle: 0, by: [0, 1], edge: "m.5 -.5v1" },
  W: { name: both("west", "西"), angle: 180, by: [0, -1], edge: "m-.5 -.5v1" },
  S: { name: both("south", "南"), angle: 90, by: [1, 0], edge: "m-.5 .5h1" },
  N: { name: both("north", "北"), angle: 270, by: [-1, 0], edge: "m-.5 -.5h1" },
};

/** @type {<T extends Element = HTMLElement>(selector: string, root?: ParentNode) => T} */
export const find = (selector, root = document) => {
  const element = root.querySelector(selector);
  if (!element) throw new Error(`the page has no ${selector}`);
  return /** @type {never} */ (element);
};

/** @type {(template: string) => HTMLElement} */
export const copyOf = (template) => {
  const copy = document.importNode(find("*", /** @type {HTMLTemplateElement} */ (find(template)).content), true);
  translate(copy);
  return copy;
};

/** @type {(label: Words, action: () => void) => HTMLButtonElement} */
export const button = (label, action) => put(Object.assign(document.createElement("button"), { type: "button", onclick: action }), label);

/** @type {(a: Cell, b: Cell) => number} */
export const apart = (a, b) => Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]);

/** @type {(parent: Element, tag: string, attributes: Record<string, string | number>) => SVGElement} */
const addShape = (parent, tag, attributes) => {
  const shape = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) shape.setAttribute(name, String(value));
  return parent.appendChild(shape);
};

/** @type {(path: Cell[]) => string} */
const strokes = (path) =>
  path.map((cell, at) => `${at && apart(cell, path[at - 1]) <= 2 ? "L" : "M"}${cell[1]} ${cell[0]}`).join("");

export class Board {
  /** @param {Play} play */
  constructor(play) {
    this.play = play;
    this.size = play.rows.length;
    this.root = copyOf("#board");
    /** @type {SVGSVGElement} */
    this.svg = find("svg", this.root);
    /** @type {Record<string, number>} */
    this.angles = {};
    /** @type {SVGElement[]} */
    this.underfoot = [];
    this.drawGrid();
    const marks = find(".marks", this.root);
    this.marks = play.rows.map((letters, row) =>
      [...letters].map((letter, column) =>
        addShape(marks, "path", { class: letter, d: `M${column + 1} ${row + 1}m-.26 0h.52m-.2 -.19l.2 .19l-.2 .19` }),
      ),
    );
    for (const [who, path] of Object.entries(this.paths(play.moves.length))) {
      find(`.future.${who}`, this.root).setAttribute("d", strokes(path));
    }
  }

  drawGrid() {
    const { size, svg, play } = this;
    // A tiny maze is not blown up to fill the screen, and wrong rules may lead outside it.
    const cells = [...play.start, ...play.moves.map((move) => move[1])];
    const spills = cells.some((cell) => cell.some((line) => line < 1 || line > size));
    const span = Math.max(size + (spills ? 2 : 0), 2);
    const font = span / 27;
    const corner = 0.5 - 1.7 * font - (span - size) / 2;
    svg.setAttribute("viewBox", `${corner} ${corner} ${span + 2.2 * font} ${span + 2.2 * font}`);
    const zoom = Math.max(1, size / 12);
    svg.style.setProperty("--zoom", String(zoom));
    for (const halo of svg.querySelectorAll(".halo")) halo.setAttribute("r", String(0.55 * zoom));
    svg.classList.toggle("crowded", size > 30);
    for (const side of ["width", "height"]) find(".floor", svg).setAttribute(side, String(size));
    const lines = Array.from({ length: size - 1 }, (_, at) => `M.5 ${at + 1.5}h${size}M${at + 1.5} .5v${size}`);
    find(".grid", svg).setAttribute("d", lines.join(""));
    const every = size <= 15 ? 1 : 5 * Math.ceil(size / 50);
    for (let line = 1; line <= size; line++) {
      if (line > 1 && line % every !== 0) continue;
      for (const [x, y] of [[line, 0.5 - 0.9 * font], [0.5 - font, line]]) {
        // Browsers set tiny type badly, so it is set large and scaled down.
        const transform = `translate(${x} ${y}) scale(${font / 16})`;
        addShape(find(".numbers", svg), "text", { transform, "font-size": 16 }).textContent = String(line);
      }
    }
  }

  /** @param {number} made How many moves. */
  paths(made) {
    const { start, moves, order } = this.play;
    const paths = { saya: [start[0]], treasure: [start[1]] };
    for (let at = 0; at < made; at++) {
      paths[order[at % MOVES_PER_STEP] === "treasure" ? "treasure" : "saya"].push(moves[at][1]);
    }
    return paths;
  }

  /**
   * Shows how things stand after `beat` moves, and points at the move that comes next.
   * @param {number} beat
   * @returns {Position}
   */
  draw(beat) {
    const { play, root } = this;
    const made = Math.min(beat, play.moves.length);
    const paths = this.paths(made);
    const [saya, treasure] = [paths.saya, paths.treasure].map((path) => path[path.length - 1]);
    const kind = play.order[made % MOVES_PER_STEP];
    const next = made < play.moves.length ? { kind, from: kind === "treasure" ? treasure : saya, move: play.moves[made] } : null;

    this.turnMarks(Math.floor(made / MOVES_PER_STEP));
    for (const mark of this.underfoot.splice(0)) {
      mark.classList.remove("underfoot");
      mark.style.transform = "";
    }
    const isShared = apart(saya, treasure) === 0;
    for (const [who, path] of Object.entries(paths)) {
      const [row, column] = path[path.length - 1];
      // On one cell each takes a corner, clear of the other and of the mark.
      const aside = isShared ? (who === "saya" ? -0.26 : 0.26) : 0;
      find(`.trail.${who}`, root).setAttribute("d", strokes(path));
      find(`.figure.${who}`, root).style.transform = `translate(${column + aside}px, ${row + aside}px) scale(${isShared ? 0.38 : 1})`;
      find(`.halo.${who}`, root).style.transform = `translate(${column}px, ${row}px)`;
      const mark = this.marks[row - 1]?.[column - 1];
      mark?.classList.toggle("underfoot", !isShared);
      if (mark) this.underfoot.push(mark);
    }
    this.pointAt(next, treasure);
    return { made, saya, treasure, next };
  }

  /**
   * @param {Position["next"]} next
   * @param {Cell} treasure
   */
  pointAt(next, treasure) {
    const shapes = { target: "", bump: "", aim: "" };
    if (next) {
      const { kind, from, move: [direction, to] } = next;
      if (apart(from, to) > 0) shapes.target = `M${to[1]} ${to[0]}m-.44 -.44h.88v.88h-.88z`;
      else if (direction) shapes.bump = `M${to[1]} ${to[0]}${COMPASS[direction].edge}`;
      if (kind === "walk") shapes.aim = `M${to[1]} ${to[0]}L${treasure[1]} ${treasure[0]}`;
      find(".target", this.root).setAttribute("class", `target ${kind === "treasure" ? "treasure" : "saya"}`);

      // Under wrong rules the two figures may see different marks. The one about to drift is right.
      const mark = this.marks[from[0] - 1]?.[from[1] - 1];
      const shown = this.angles[this.play.rows[from[0] - 1]?.[from[1] - 1]];
      if (mark && direction && kind !== "walk" && (shown - COMPASS[direction].angle) % 360) {
        mark.style.transform = `rotate(${COMPASS[direction].angle}deg)`;
      }
    }
    for (const [name, d] of Object.entries(shapes)) find(`.${name}`, this.root).setAttribute("d", d);
  }

  /** @param {number} time */
  turnMarks(time) {
    Object.keys(COMPASS).forEach((mark, index) => {
      const shown = /** @type {Direction} */ (this.play.shows[time % this.play.shows.length][index]);
      const [from, to] = [this.angles[mark] ?? 0, COMPASS[shown].angle];
      // The arrow takes the short way round.
      this.angles[mark] = to + 360 * Math.round((from - to) / 360);
      this.svg.style.setProperty(`--${mark}`, `${this.angles[mark]}deg`);
    });
  }

  /**
   * The cell under a pointer, if any.
   * @param {MouseEvent} event
   * @returns {Cell | null}
   */
  cellAt({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.svg.getScreenCTM()?.inverse());
    return [y, x].every((line) => line > 0.5 && line < this.size + 0.5) ? [Math.round(y), Math.round(x)] : null;
  }

  /** @param {Cell} cell */
  putCursor([row, column]) {
    find(".cursor", this.root).setAttribute("d", `M${column} ${row}m-.5 -.5h1v1h-1z`);
  }
}
