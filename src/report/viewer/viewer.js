// The replay: one or two boards, their words, and the controls that move through time.

import { Board, MOVES_PER_STEP, find } from "./board.js";
import { NOTHING, both, joined, offerLanguages, put } from "./language.js";
import { Story } from "./story.js";

/**
 * @import { Play } from "./board.js"
 * @import { Words } from "./language.js"
 * @typedef {{ number: number, plays: Play[], said: Words | null, comparison: Words | null,
 *   parts: number | null }} Case
 */

const MOVE_MILLISECONDS = 1200;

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
    /** @type {{ board: Board, story: Story }[]} */
    this.panels = [];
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
  }

  /**
   * @param {Case} chase
   * @param {number} beat
   */
  open({ plays, said, comparison, parts }, beat) {
    const heading = (/** @type {Play} */ { rules }) =>
      plays.length === 1 ? NOTHING : rules === "statement" ? both("By the statement", "按题意") : both(`Misread as ${rules}`, `误读为 ${rules}`);
    this.panels = plays.map((play) => ({ board: new Board(play), story: new Story(play, heading(play)) }));
    this.panels.forEach(({ board }, at) => put(find("figcaption", board.root), heading(plays[at])));
    find("#boards").replaceChildren(...this.panels.map((panel) => panel.board.root));
    find("#stories").replaceChildren(...this.panels.map((panel) => panel.story.root));
    this.root.classList.toggle("compared", plays.length > 1);
    for (const [id, text] of Object.entries({ said, comparison })) {
      put(find(`#${id}`), text ?? NOTHING).hidden = !text;
    }
    this.lastBeat = Math.max(...plays.map((play) => play.moves.length));
    this.slider.max = String(this.lastBeat / MOVES_PER_STEP);

    find("#moments").replaceChildren();
    if (parts !== null) this.addMoment(both("Where they differ", "从哪里开始不同"), parts).id = "parts";
    for (const { repeat, rules } of plays) {
      if (!repeat) continue;
      const name = rules === "statement" ? both("Loop", "循环") : both("Misread loop", "误读的循环");
      find("#moments").append(put(document.createElement("span"), name));
      const [first, again] = repeat;
      this.addMoment(both(`from ${first}`, `从 ${first}`), first * MOVES_PER_STEP);
      this.addMoment(both(`to ${again}`, `到 ${again}`), again * MOVES_PER_STEP);
    }
    this.setPlaying(false);
    this.show(beat);
  }

  /**
   * @param {Words} label
   * @param {number} beat
   */
  addMoment(label, beat) {
    const button = put(Object.assign(document.createElement("button"), { type: "button" }), label);
    button.addEventListener("click", () => this.jump(beat));
    return find("#moments").appendChild(button);
  }

  /** @param {number} wanted */
  show(wanted) {
    const beat = (this.beat = Math.max(0, Math.min(Math.floor(wanted) || 0, this.lastBeat)));
    const [time, moves] = [Math.floor(beat / MOVES_PER_STEP), beat % MOVES_PER_STEP];
    const next = both(`, before move ${moves + 1} of ${MOVES_PER_STEP}`, `，第 ${moves + 1} 次移动之前`);
    const clock = joined(both(`Time ${time} of ${this.slider.max}`, `时刻 ${time}/${this.slider.max}`), beat < this.lastBeat ? next : NOTHING);
    put(find("#time"), clock);
    put(this.slider, clock, "Value").value = String(time);
    for (const id of ["#step-back", "#move-back"]) find(id).ariaDisabled = String(beat === 0);
    for (const id of ["#step", "#move"]) find(id).ariaDisabled = String(beat === this.lastBeat);
    find("#play").ariaDisabled = String(this.lastBeat === 0);
    for (const { board, story } of this.panels) story.tell(board.draw(beat));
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
    find("#stories").ariaLive = isPlaying ? "off" : "polite";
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
        if (isPointed && isUsed && this.root.offsetParent) this.root.focus({ preventScroll: true });
      });
    }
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
    const owners = `textarea, input:not([type=range])${key === " " ? ", button, summary" : ""}`;
    const isTaken = event.defaultPrevented || (target instanceof Element && target.matches(owners));
    const action = keys[key];
    if (!action || isTaken || !this.root.offsetParent || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    action();
  }
}
