// Draws the moves that page.rs recorded. No rule of the chase is known here.

/**
 * @typedef {[row: number, column: number]} Cell
 * @typedef {"E" | "W" | "S" | "N"} Direction
 * @typedef {[direction: Direction | null, to: Cell, tie: number]} Move
 * @typedef {{ rules: string, answer: string, reason: string, repeat: [number, number] | null,
 *   rows: string[], shows: string[], start: [Cell, Cell], order: ("drift" | "walk" | "treasure")[],
 *   moves: Move[] }} Play
 * @typedef {{ number: number, plays: Play[], said: string | null, comparison: string | null,
 *   parts: number | null }} Case
 */

const MOVES_PER_STEP = 3;
const MOVE_MILLISECONDS = 900;
const COMPASS = {
  E: { name: "east", angle: 0, edge: "m.5 -.5v1" },
  W: { name: "west", angle: 180, edge: "m-.5 -.5v1" },
  S: { name: "south", angle: 90, edge: "m-.5 .5h1" },
  N: { name: "north", angle: 270, edge: "m-.5 -.5h1" },
};

/** @type {<T extends Element = HTMLElement>(selector: string, root?: ParentNode) => T} */
const find = (selector, root = document) => {
  const element = root.querySelector(selector);
  if (!element) throw new Error(`the page has no ${selector}`);
  return /** @type {never} */ (element);
};

/** @type {(cell: Cell) => string} */
const named = ([row, column]) => `(${row},${column})`;

/** @type {(a: Cell, b: Cell) => number} */
const apart = (a, b) => Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]);

/** @type {(parent: Element, tag: string, attributes: Record<string, string | number>) => Element} */
const addShape = (parent, tag, attributes) => {
  const shape = document.createElementNS(parent.namespaceURI, tag);
  for (const [name, value] of Object.entries(attributes)) shape.setAttribute(name, String(value));
  return parent.appendChild(shape);
};

/** @type {(kind: string, move: Move, from: Cell) => string} */
const sentence = (kind, [direction, to, tie], from) => {
  if (!direction) return `Saya stays on ${named(to)}: no other choice is nearer.`;
  const way = COMPASS[direction].name;
  if (kind === "walk") {
    const why = tie ? "It is a tie, which her order of preference decides." : "It is the nearest choice.";
    return `Saya walks ${way} to ${named(to)}. ${why}`;
  }
  const who = kind === "drift" ? "Saya" : "the treasure";
  if (apart(from, to) === 0) return `The mark under ${who} points ${way}, but the edge stops the drift.`;
  return `The mark under ${who} points ${way}, and carries ${kind === "drift" ? "her" : "it"} to ${named(to)}.`;
};

/** One chase on its own board. */
class Panel {
  /**
   * @param {Play} play
   * @param {boolean} isCompared
   */
  constructor(play, isCompared) {
    const { rows } = play;
    /** @type {HTMLTemplateElement} */
    const template = find("#panel");
    this.root = find("#plays").appendChild(document.importNode(find("section", template.content), true));
    this.play = play;
    this.size = rows.length;
    /** @type {SVGElement} */
    this.board = find(".board", this.root);
    /** @type {Record<string, number>} */
    this.angles = {};
    const heading = find("h2", this.root);
    heading.textContent = play.rules === "statement" ? "By the statement" : `Misread as ${play.rules}`;
    heading.hidden = !isCompared;
    this.drawGrid();
    this.marks = rows.map((marks, row) =>
      [...marks].map((mark, column) => {
        const d = `M${column + 1} ${row + 1}m-.2 0h.4m-.16 -.15l.16 .15l-.16 .15`;
        return addShape(find(".marks", this.root), "path", { class: mark, d });
      }),
    );
  }

  drawGrid() {
    const { size, board } = this;
    // A tiny maze is not blown up to fill the screen, and a large one keeps its numbers legible.
    const span = Math.max(size, 3);
    const font = span / 30;
    const corner = 0.5 - 1.8 * font - (span - size) / 2;
    board.setAttribute("viewBox", `${corner} ${corner} ${span + 3.6 * font} ${span + 2.6 * font}`);
    board.style.setProperty("--zoom", String(Math.max(1, size / 10)));
    board.classList.toggle("crowded", size > 30);
    for (const side of ["width", "height"]) find(".floor", board).setAttribute(side, String(size));
    const lines = Array.from({ length: size - 1 }, (_, at) => `M.5 ${at + 1.5}h${size}M${at + 1.5} .5v${size}`);
    find(".grid", board).setAttribute("d", lines.join(""));
    const every = size <= 15 ? 1 : 5 * Math.ceil(size / 50);
    for (let line = 1; line <= size; line++) {
      if (line > 1 && line % every !== 0) continue;
      for (const [x, y] of [[line, 0.5 - font], [0.5 - font, line]]) {
        // Browsers set tiny type badly, so it is set large and scaled down.
        const transform = `translate(${x} ${y}) scale(${font / 16})`;
        addShape(find(".numbers", board), "text", { transform, "font-size": 16 }).textContent = String(line);
      }
    }
  }

  /** @param {number} beat How many moves have been made. */
  draw(beat) {
    const { play, root } = this;
    const made = Math.min(beat, play.moves.length);
    const paths = { saya: [play.start[0]], treasure: [play.start[1]] };
    let story = "The chase begins: nobody has moved yet.";
    let bump = "";
    play.moves.slice(0, made).forEach((move, index) => {
      const kind = play.order[index % MOVES_PER_STEP];
      const path = kind === "treasure" ? paths.treasure : paths.saya;
      const [from, [direction, to]] = [path[path.length - 1], move];
      path.push(to);
      if (index + 1 < beat) return;
      story = sentence(kind, move, from);
      if (direction && apart(from, to) === 0) bump = `M${to[1]} ${to[0]}${COMPASS[direction].edge}`;
    });

    for (const mark of root.querySelectorAll(".underfoot")) mark.classList.remove("underfoot");
    for (const [who, path] of Object.entries(paths)) this.drawFigure(who, path);
    find(".bump", root).setAttribute("d", bump);
    this.turnMarks(Math.floor(made / MOVES_PER_STEP));
    this.board.setAttribute("aria-label", `A maze of size ${this.size}. ${find(".places", root).textContent}`);

    const text = find(".story", root);
    if (made === play.moves.length) {
      const answer = Object.assign(document.createElement("b"), { textContent: play.answer });
      text.replaceChildren(beat === made ? story : "", answer, play.reason);
    } else {
      const turns = made > 0 && made % MOVES_PER_STEP === 0 && play.shows[0] !== play.shows[1];
      text.textContent = turns ? `${story} Then every mark turns.` : story;
    }
  }

  /**
   * @param {string} who
   * @param {Cell[]} path
   */
  drawFigure(who, path) {
    const [row, column] = path[path.length - 1];
    const strokes = path.map((cell, at) => `${at && apart(cell, path[at - 1]) <= 1 ? "L" : "M"}${cell[1]} ${cell[0]}`);
    find(`.trail.${who}`, this.root).setAttribute("d", strokes.join(""));
    Object.assign(find(`.figure.${who}`, this.root).style, {
      translate: `${column}px ${row}px`,
      scale: String(Math.max(1, this.size / 20)),
    });
    find(`.${who}-cell`, this.root).textContent = named([row, column]);
    // Wrong rules can put a figure outside the maze.
    this.marks[row - 1]?.[column - 1]?.classList.add("underfoot");
  }

  /** @param {number} time */
  turnMarks(time) {
    Object.keys(COMPASS).forEach((mark, index) => {
      const shown = /** @type {Direction} */ (this.play.shows[time % this.play.shows.length][index]);
      const [from, to] = [this.angles[mark] ?? 0, COMPASS[shown].angle];
      // The arrow takes the short way round.
      this.angles[mark] = to + 360 * Math.round((from - to) / 360);
      this.board.style.setProperty(`--${mark}`, `${this.angles[mark]}deg`);
    });
  }
}

/** @type {{ title: string, cases: Case[] }} */
const page = JSON.parse(find("#data").textContent ?? "");
/** @type {HTMLInputElement} */
const slider = find("#slider");
/** @type {HTMLSelectElement} */
const picker = find("#case");
/** @type {HTMLSelectElement} */
const speed = find("#speed");
/** @type {Panel[]} */
let panels = [];
let beat = 0;
let lastBeat = 0;
let timer = 0;

/** @param {number} wanted */
function show(wanted) {
  beat = Math.max(0, Math.min(wanted, lastBeat));
  const [time, moves] = [Math.floor(beat / MOVES_PER_STEP), beat % MOVES_PER_STEP];
  slider.value = String(time);
  find("#time").textContent = `Time ${time} of ${slider.max}${moves ? `, move ${moves} of ${MOVES_PER_STEP}` : ""}`;
  for (const id of ["#step-back", "#move-back"]) find(id).ariaDisabled = String(beat === 0);
  for (const id of ["#step", "#move"]) find(id).ariaDisabled = String(beat === lastBeat);
  find("#play").ariaDisabled = String(lastBeat === 0);
  for (const panel of panels) panel.draw(beat);
}

/** @param {boolean} isPlaying */
function setPlaying(isPlaying) {
  window.clearInterval(timer);
  const pace = MOVE_MILLISECONDS / (isPlaying ? Number(speed.value) : 1);
  const advance = () => {
    show(beat + 1);
    if (beat === lastBeat) setPlaying(false);
  };
  timer = isPlaying ? window.setInterval(advance, pace) : 0;
  document.documentElement.style.setProperty("--glide", `${pace / 3}ms`);
  find("#play").textContent = isPlaying ? "Pause" : "Play";
  // A screen reader could not keep up with playing.
  find("#plays").ariaLive = isPlaying ? "off" : "polite";
}

function togglePlaying() {
  if (!timer) show(beat === lastBeat ? 0 : beat + 1);
  setPlaying(!timer && beat < lastBeat);
}

/** @param {number} wanted */
function jump(wanted) {
  setPlaying(false);
  show(wanted);
}

/** @type {(label: string, from: number, to: number) => HTMLElement} */
const markSpan = (label, from, to) => {
  const percent = (/** @type {number} */ time) => 100 * Math.min(1, time / Math.max(1, Number(slider.max)));
  const [row, bracket, text] = ["div", "i", "span"].map((tag) => document.createElement(tag));
  const middle = (percent(from) + percent(to)) / 2;
  Object.assign(bracket.style, { marginLeft: `${percent(from)}%`, width: `${percent(to) - percent(from)}%` });
  Object.assign(text.style, { left: `${middle}%`, translate: `-${middle}%` });
  text.textContent = label;
  row.append(bracket, text);
  return find("#spans").appendChild(row);
};

function openCase() {
  const { plays, said, comparison, parts } = page.cases[picker.selectedIndex];
  for (const id of ["#plays", "#spans"]) find(id).replaceChildren();
  panels = plays.map((play) => new Panel(play, plays.length > 1));
  lastBeat = Math.max(...plays.map((play) => play.moves.length));
  slider.max = String(lastBeat / MOVES_PER_STEP);
  for (const { repeat, rules } of plays) {
    const name = rules === "statement" ? "Loop" : "Misread loop";
    if (repeat) markSpan(`${name} from ${repeat[0]} to ${repeat[1]}`, ...repeat);
  }
  if (parts !== null) markSpan(`They part at ${parts}`, parts, parts).className = "parting";
  Object.assign(find("#said"), { textContent: said, hidden: said === null });
  find("#difference").textContent = comparison;
  find("#comparison").hidden = comparison === null;
  find("#parts").hidden = parts === null;
  jump(0);
}

/** @type {Record<string, () => void>} */
const actions = {
  "step-back": () => jump((Math.ceil(beat / MOVES_PER_STEP) - 1) * MOVES_PER_STEP),
  "move-back": () => jump(beat - 1),
  play: togglePlaying,
  move: () => jump(beat + 1),
  step: () => jump((Math.floor(beat / MOVES_PER_STEP) + 1) * MOVES_PER_STEP),
  parts: () => jump((page.cases[picker.selectedIndex].parts ?? 0) * MOVES_PER_STEP),
};

/** @param {KeyboardEvent} event */
function onKey(event) {
  const isOwnKey = event.target instanceof HTMLSelectElement || (event.target instanceof HTMLButtonElement && event.key === " ");
  /** @type {Record<string, (() => void) | undefined>} */
  const keys = {
    ArrowLeft: actions[event.shiftKey ? "move-back" : "step-back"],
    ArrowRight: actions[event.shiftKey ? "move" : "step"],
    Home: () => jump(0),
    End: () => jump(lastBeat),
    " ": togglePlaying,
  };
  const action = keys[event.key];
  if (!action || isOwnKey || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  action();
}

document.title = `Fairy tale: ${page.title}`;
find("#title").textContent = page.title;
for (const { number, plays } of page.cases) {
  picker.add(new Option(`Case ${number} · N = ${plays[0].rows.length} · ${plays[0].answer}`));
}
for (const [id, action] of Object.entries(actions)) find(`#${id}`).addEventListener("click", action);
slider.addEventListener("input", () => jump(slider.valueAsNumber * MOVES_PER_STEP));
speed.addEventListener("change", () => setPlaying(timer !== 0));
picker.addEventListener("change", openCase);
document.addEventListener("keydown", onKey);
openCase();
