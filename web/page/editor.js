// Changing the maze: by pointer, by keyboard, or by asking for a new one.

import { COMPASS, find } from "../../src/rules/trace/viewer/board.js";
import { NOTHING, both, put } from "../../src/rules/trace/viewer/language.js";
import { SAMPLE_MAZE, addressOf } from "./address.js";
import { Job } from "./engine.js";
import { copy } from "./files.js";
import { Order, field } from "./order.js";

/**
 * @import { Cell } from "../../src/rules/trace/viewer/board.js"
 * @import { Viewer } from "../../src/rules/trace/viewer/viewer.js"
 * @import { Place } from "./address.js"
 */

const LETTERS = Object.keys(COMPASS);

/** @type {Record<string, Cell | undefined>} */
const CURSOR_KEYS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export class Editor {
  /**
   * @param {Viewer} viewer
   * @param {() => Place} place
   * @param {(change: Partial<Place>) => Promise<void>} go
   */
  constructor(viewer, place, go) {
    this.viewer = viewer;
    this.place = place;
    this.go = go;
    this.job = new Job(find("#edit-status"));
    this.order = new Order(place, go);
    this.boards = find("#boards");
    /** @type {Cell} */
    this.cursor = [1, 1];

    this.boards.addEventListener("click", (event) => {
      const cell = viewer.panels.map(({ board }) => board.cellAt(event)).find(Boolean);
      if (!cell || place().tab !== "watch") return;
      this.cursor = cell;
      this.setMark();
      // A pointer needs no cursor, so the arrow keys go on moving through time.
      viewer.root.focus({ preventScroll: true });
    });
    this.boards.addEventListener("keydown", (event) => this.onKey(event));
    this.boards.addEventListener("focus", () => this.announce());
    this.offerRules();
    find("#more").addEventListener("submit", (event) => event.preventDefault());
    find("#sample").addEventListener("click", () => go({ maze: SAMPLE_MAZE, move: 0 }));
    find("#copy-maze").addEventListener("click", () => {
      const { maze } = place();
      copy(`${maze.length}\n${maze.join("\n")}\n0\n`, this.job, both("The maze is copied, as an input.", "已按输入格式复制迷宫。"));
    });
    find("#share").addEventListener("click", () => {
      viewer.setPlaying(false);
      copy(new URL(addressOf(place()), location.href).href, this.job, both("The link is copied.", "已复制链接。"));
    });
  }

  /** A button acts on the rule that is typed. A tap leaves the box only as it clicks, or not at all, so the click waits. */
  offerRules() {
    let isTyped = false;
    /** @type {Promise<boolean> | null} */
    let pending = null;
    const apply = () => {
      if (isTyped) pending = this.setRules().finally(() => (pending = null));
      isTyped = false;
      return pending;
    };
    field("rules").addEventListener("input", () => (isTyped = true));
    field("rules").addEventListener("change", apply);
    /** @type {(event: Event) => Promise<void>} */
    const wait = async (event) => {
      const control = event.target instanceof Element && event.target.closest("button");
      const applied = control && apply();
      if (!applied) return;
      event.preventDefault();
      event.stopPropagation();
      if (await applied) control.click();
    };
    find("#watch").addEventListener("click", wait, true);
  }

  /** What was said of a moment is not true of the next. */
  forget() {
    if (!this.job.abandon && !this.job.failure) this.job.tell(NOTHING);
  }

  /** Brings the tools up to date, once the viewer shows the place. */
  show() {
    const { tab, maze, rules } = this.place();
    const isOn = tab === "watch";
    const label = both(
      "The maze. Arrow keys choose a cell. Enter turns its mark, and E, W, S or N sets it.",
      "迷宫。用方向键选择格子，按回车转动标记，按 E、W、S 或 N 直接设置。",
    );
    put(this.boards, isOn ? label : NOTHING, "Label").setAttribute("role", isOn ? "application" : "group");
    this.boards.tabIndex = isOn ? 0 : -1;
    this.order.show(maze.length);
    field("rules").value = rules === "statement" ? "" : rules;
    this.moveCursor([0, 0]);
    if (!this.job.abandon) this.job.tell(NOTHING);
  }

  /** @param {Cell} by */
  moveCursor([rows, columns]) {
    const within = (/** @type {number} */ line) => Math.max(1, Math.min(line, this.place().maze.length));
    this.cursor = [within(this.cursor[0] + rows), within(this.cursor[1] + columns)];
    for (const { board } of this.viewer.panels) board.putCursor(this.cursor);
  }

  announce() {
    const [row, column] = this.cursor;
    const letter = /** @type {keyof typeof COMPASS} */ (this.place().maze[row - 1][column - 1]);
    const { en, zh } = COMPASS[letter].name;
    put(find("#cell"), both(`Row ${row}, column ${column}: ${en}`, `第 ${row} 行第 ${column} 列：${zh}`));
  }

  /** @param {string} [letter] By default, the one after the cell's own. */
  async setMark(letter) {
    const [row, column] = this.cursor;
    const maze = this.place().maze.map((marks) => [...marks]);
    maze[row - 1][column - 1] = letter ?? LETTERS[(LETTERS.indexOf(maze[row - 1][column - 1]) + 1) % LETTERS.length];
    const wasLater = this.viewer.beat > 0;
    const shown = this.go({ maze: maze.map((marks) => marks.join("")), move: 0 });
    this.announce();
    await shown;
    if (wasLater) this.job.tell(both("Back at time 0: the maze has changed, so the chase starts again.", "迷宫改了，所以回到时刻 0 重新开始。"));
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    if (this.place().tab !== "watch" || event.altKey || event.ctrlKey || event.metaKey) return;
    const [by, letter] = [CURSOR_KEYS[event.key], event.key.toUpperCase()];
    if (by) this.moveCursor(by);
    else if (LETTERS.includes(letter)) this.setMark(letter);
    else if (event.key === "Enter") this.setMark();
    else if (event.key === "Escape") this.viewer.root.focus();
    else return;
    event.preventDefault();
    this.announce();
  }

  /** Gives whether there are such rules. */
  async setRules() {
    const rules = field("rules").value.trim() || "statement";
    const page = await this.job.call(both("Reading the rules", "正在读取规则"), "play", "E", rules);
    if (page) await this.go({ rules: page.cases[0].plays[0].rules, move: 0 });
    return Boolean(page);
  }
}
