// The replay: one or two boards, their words, and the controls that move through time.

import { Board, MOVES_PER_STEP, button, find } from "./board.js";
import { NOTHING, both, joined, offerLanguages, put } from "./language.js";
import { Story } from "./story.js";

/**
 * @import { Play } from "./board.js"
 * @import { Words } from "./language.js"
 * @typedef {{ number: number, plays: Play[], said: Words | null, comparison: Words | null,
 *   parts: [number, number] | null }} Case
 */

const MOVE_MILLISECONDS = 1200;

/** A larger maze needs all the room that a phone has. */
const LARGE_SIZE = 12;

/** Browsers refuse a page that changes its address too often. */
const ADDRESS_MILLISECONDS = 120;

/**
 * Gives a function that puts `address()` in place of the page's own: at once, or in a moment.
 * @param {() => string} address
 */
export function addressKeeper(address) {
  let [timer, isStale] = [0, false];
  const keep = () => {
    isStale = timer !== 0;
    if (isStale) return;
    history.replaceState(null, "", address());
    timer = window.setTimeout(() => {
      timer = 0;
      if (isStale) keep();
    }, ADDRESS_MILLISECONDS);
  };
  return keep;
}

export class Viewer {
  /** @param {(beat: number) => void} onMove Is told how many moves are made, when the user or time changes that. */
  constructor(onMove) {
    this.onMove = onMove;
    this.root = find("#viewer");
    /** @type {HTMLInputElement} */
    this.slider = find("#slider");
    /** @type {HTMLSelectElement} */
    this.speed = find("#speed");
    /** @type {{ board: Board, story: Story, heading: Words }[]} */
    this.panels = [];
    /** @type {Case["parts"]} */
    this.parts = null;
    this.beat = 0;
    this.lastBeat = 0;
    this.timer = 0;
    /** @type {Record<string, () => void>} */
    this.actions = {
      "step-back": () => this.jump((Math.ceil(this.beat / MOVES_PER_STEP) - 1) * MOVES_PER_STEP),
      "move-back": () => this.jump(this.beat - 1),
      play: () => this.togglePlaying(),
      move: () => this.jump(this.beat + 1),
      step: () => this.jump((Math.floor(this.beat / MOVES_PER_STEP) + 1) * MOVES_PER_STEP),
    };
    for (const [id, action] of Object.entries(this.actions)) find(`#${id}`).addEventListener("click", action);
    this.slider.addEventListener("input", () => this.jump(this.slider.valueAsNumber * MOVES_PER_STEP));
    this.speed.addEventListener("change", () => this.setPlaying(this.timer !== 0));
    document.addEventListener("keydown", (event) => this.onKey(event));
    this.takeKeysBack();
    offerLanguages(find("#language"));
    document.body.dataset.started = "yes";
  }

  /**
   * @param {Case} chase
   * @param {number} beat
   */
  open({ plays, said, comparison, parts }, beat) {
    this.panels = plays.map((play) => {
      const heading = plays.length === 1 ? NOTHING : play.rules === "statement" ? both("Right", "正确") : both("Wrong", "错误");
      return { board: new Board(play), story: new Story(play, heading), heading };
    });
    find("#boards").replaceChildren(...this.panels.map((panel) => panel.board.root));
    find("#stories").replaceChildren(...this.panels.map((panel) => panel.story.root));
    this.parts = parts;
    this.root.classList.toggle("compared", plays.length > 1);
    this.root.classList.toggle("large", plays[0].rows.length > LARGE_SIZE);
    for (const [id, text] of Object.entries({ said, comparison })) {
      put(find(`#${id}`), text ?? NOTHING).hidden = !text;
    }
    this.lastBeat = Math.max(...plays.map((play) => play.moves.length));
    this.slider.max = String(this.lastBeat / MOVES_PER_STEP);

    const moment = (/** @type {Words} */ label, /** @type {number} */ at) => button(label, () => this.jump(at));
    const moments = find("#moments");
    moments.replaceChildren();
    if (parts) moments.appendChild(moment(both("Where they differ", "分歧处"), parts[0])).id = "parts";
    for (const { repeat, rules } of plays) {
      if (!repeat) continue;
      const [first, again] = repeat;
      moments.appendChild(document.createElement("span")).append(
        put(document.createElement("span"), rules === "statement" ? both("Loop", "循环") : both("Wrong loop", "错误的循环")),
        moment(both(`from ${first}`, `从 ${first}`), first * MOVES_PER_STEP),
        moment(both(`to ${again}`, `到 ${again}`), again * MOVES_PER_STEP),
      );
    }
    this.setPlaying(false);
    this.show(beat);
  }

  /** @param {number} wanted */
  show(wanted) {
    const beat = (this.beat = Math.max(0, Math.min(Math.floor(wanted) || 0, this.lastBeat)));
    const [time, moves] = [Math.floor(beat / MOVES_PER_STEP), beat % MOVES_PER_STEP];
    const next = both(`, before move ${moves + 1}`, `，第 ${moves + 1} 次移动之前`);
    const clock = joined(both(`Time ${time} of ${this.slider.max}`, `时刻 ${time}/${this.slider.max}`), beat < this.lastBeat ? next : NOTHING);
    put(find("#time"), clock);
    put(this.slider, clock, "Value").value = String(time);
    const ends = { "#step-back, #move-back": beat === 0, "#step, #move": beat === this.lastBeat, "#play": this.lastBeat === 0 };
    for (const [selector, isOff] of Object.entries(ends)) {
      for (const control of this.root.querySelectorAll(selector)) control.setAttribute("aria-disabled", String(isOff));
    }
    for (const [at, { board, story, heading }] of this.panels.entries()) {
      // In another order of moves, the one that differs has another number on each board.
      story.tell(board.draw(beat === this.parts?.[0] ? this.parts[at] : beat));
      // The clock goes on with the longer chase.
      const end = board.play.moves.length / MOVES_PER_STEP;
      const stopped = beat > board.play.moves.length ? both(`, ended at ${end}`, `，已在时刻 ${end} 结束`) : NOTHING;
      put(find("figcaption", board.root), joined(heading, stopped));
    }
  }

  /** @param {number} wanted */
  jump(wanted) {
    this.setPlaying(false);
    this.show(wanted);
    this.onMove(this.beat);
  }

  /** @param {boolean} isPlaying */
  setPlaying(isPlaying) {
    window.clearInterval(this.timer);
    const pace = MOVE_MILLISECONDS / (isPlaying ? Number(this.speed.value) : 1);
    const advance = () => {
      this.show(this.beat + 1);
      this.onMove(this.beat);
      if (this.beat === this.lastBeat) this.setPlaying(false);
    };
    this.timer = isPlaying ? window.setInterval(advance, pace) : 0;
    this.root.style.setProperty("--glide", `${pace / 4}ms`);
    put(find("#play"), isPlaying ? both("Pause", "暂停") : both("Play", "播放"));
    // A screen reader could not keep up with playing.
    find("#stories").setAttribute("aria-live", isPlaying ? "off" : "polite");
  }

  togglePlaying() {
    const wasPlaying = this.timer !== 0;
    if (!wasPlaying) this.jump(this.beat === this.lastBeat ? 0 : this.beat + 1);
    this.setPlaying(!wasPlaying && this.beat < this.lastBeat);
  }

  /** A control that was used with a pointer gives the keys back. One reached by Tab keeps them. */
  takeKeysBack() {
    let isPointed = false;
    document.addEventListener("pointerdown", () => (isPointed = true));
    document.addEventListener("keydown", () => (isPointed = false), true);
    for (const [type, selector] of [["click", "button"], ["change", "select"]]) {
      document.addEventListener(type, ({ target }) => {
        const isUsed = target instanceof Element && target.closest(selector);
        if (isPointed && isUsed && this.isInView()) this.root.focus({ preventScroll: true });
      });
    }
  }

  isInView() {
    const { top, height } = this.root.getBoundingClientRect();
    return height > 0 && top + height > 0 && top + height / 2 < window.innerHeight;
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const { key, shiftKey, target } = event;
    /** @type {Record<string, (() => void) | undefined>} */
    const keys = {
      ArrowLeft: this.actions[shiftKey ? "move-back" : "step-back"],
      ArrowRight: this.actions[shiftKey ? "move" : "step"],
      Home: () => this.jump(0),
      End: () => this.jump(this.lastBeat),
      " ": this.actions.play,
    };
    // Left and right have no use in a list or in the words, but the other keys have.
    const owners = ["textarea, input:not([type=range])"];
    if (!key.startsWith("Arrow")) owners.push("select, #words");
    if (key === " ") owners.push("button, summary");
    const isTaken = event.defaultPrevented || (target instanceof Element && target.closest(owners.join()) !== null);
    const action = keys[key];
    if (!action || isTaken || !this.isInView() || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    action();
  }
}
