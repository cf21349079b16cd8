// Asking for a new maze, by its size and its ending.

import { button, find } from "../../src/rules/trace/viewer/board.js";
import { NOTHING, both } from "../../src/rules/trace/viewer/language.js";
import { Job } from "./engine.js";

/** @import { Place } from "./address.js" */

/** Nearly every search that succeeds has done so within this share of its tries. */
const USUAL_SHARE = 0.02;

/** The sizes to try instead: a small maze for a short chase, and else one that reaches any step. */
const SHORT_CHASE = 12;
const SMALL_SIZES = [3, 2, 1];
const ROOMY_SIZE = 8;

const SEARCHING = both("Searching", "正在搜索");

/** @type {(id: string) => HTMLInputElement} */
export const field = (id) => find(`#${id}`);

export class Order {
  /**
   * @param {() => Place} place
   * @param {(change: Partial<Place>) => unknown} go
   */
  constructor(place, go) {
    this.place = place;
    this.go = go;
    this.job = new Job(find("#tools-status"));
    this.offer = new Job(find("#offer"));
    this.shownSize = 0;
    field("verdict").addEventListener("change", () => (field("last-step").disabled = field("verdict").value === "not-sure"));
    find("#order").addEventListener("submit", (event) => {
      event.preventDefault();
      this.search();
    });
  }

  /** A size that was typed stays until the maze has another. @param {number} size */
  show(size) {
    if (size !== this.shownSize) field("size").value = String((this.shownSize = size));
    if (!this.job.abandon) this.clear();
  }

  clear() {
    for (const job of [this.job, this.offer]) {
      job.stop();
      job.tell(NOTHING);
    }
  }

  /** @param {string} maze */
  take(maze) {
    this.clear();
    this.shownSize = 0;
    this.go({ maze: maze.split("\n"), move: 0 });
  }

  async search() {
    this.clear();
    const step = field("last-step").disabled || !field("last-step").value ? undefined : field("last-step").valueAsNumber;
    const [size, verdict, seed] = [field("size").valueAsNumber, field("verdict").value, Math.floor(Math.random() * 2 ** 32)];
    let others = ((step ?? Infinity) <= SHORT_CHASE ? SMALL_SIZES : [ROOMY_SIZE]).filter((other) => other !== size);
    const offerAnother = async () => {
      const sizes = others;
      others = [];
      for (const other of sizes) {
        const maze = await this.offer.call(SEARCHING, "find", other, verdict, step, seed);
        if (!maze && !this.offer.failure) return;
        this.offer.tell(NOTHING);
        if (!maze) continue;
        const unlikely = this.job.abandon ? both(`Size ${size} is unlikely to work. `, `大小为 ${size} 时很难找到。`) : NOTHING;
        const words = both(`${unlikely.en}Size ${other} works.`, `${unlikely.zh}大小为 ${other} 时可以。`);
        return this.offer.tell(words, button(both("Show it", "查看"), () => this.take(maze)));
      }
    };
    this.job.onProgress = (share) => share > USUAL_SHARE && offerAnother();

    const before = this.place().maze.join();
    const maze = await this.job.call(SEARCHING, "find", size, verdict, step, seed);
    if (!maze) return this.job.failure && offerAnother();
    if (this.place().maze.join() === before) return this.take(maze);
    this.clear();
    const kept = both("A maze is found. Yours is kept, since you changed it.", "找到了。你刚改过迷宫，所以没有替换。");
    this.job.tell(kept, button(both("Show it", "查看"), () => this.take(maze)));
  }
}
