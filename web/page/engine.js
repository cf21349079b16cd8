// Calls the library in workers, so that the page never freezes.

import { button, find } from "../../src/rules/trace/viewer/board.js";
import { NOTHING, both, put } from "../../src/rules/trace/viewer/language.js";

/** @import { Words } from "../../src/rules/trace/viewer/language.js" */

const WORKER = URL.createObjectURL(new Blob([find("#worker").textContent ?? ""], { type: "text/javascript" }));
const BINARY = atob(find("#module").textContent ?? "");
const MODULE = new Uint8Array(BINARY.length);
for (let at = 0; at < BINARY.length; at++) MODULE[at] = BINARY.charCodeAt(at);

/** Quick work ends before its progress bar appears. */
const QUIET_MILLISECONDS = 200;

const CANNOT_RUN = both(
  "this browser cannot run the page; it needs Chrome or Edge 86, Safari 15 or Firefox 96, or later",
  "这个浏览器无法运行本页，请使用 Chrome 或 Edge 86、Safari 15、Firefox 96 或更新的版本",
);
const TOO_MUCH = both("this is too much for the page; use the command", "数据太大，网页处理不了，请改用命令行程序");

/** One line of work, with a place to tell how it goes. A new call stops the one before. */
export class Job {
  /** @param {HTMLElement} status */
  constructor(status) {
    this.status = status;
    /** @type {Worker | null} */
    this.worker = null;
    /** @type {(() => void) | null} Ends the call in progress with no result. */
    this.abandon = null;
    /** @type {Words | null} The failure that it tells. */
    this.failure = null;
    /** @type {(share: number) => void} */
    this.onProgress = () => {};
  }

  /**
   * Gives `undefined` if the call was stopped or has failed. A failure is told.
   * @param {Words} label
   * @param {string} name
   * @param {...unknown} values
   * @returns {Promise<any>}
   */
  call(label, name, ...values) {
    this.stop();
    const module = this.worker ? null : MODULE;
    const worker = (this.worker ??= new Worker(WORKER));
    const bar = put(document.createElement("progress"), label, "Label");
    const stop = button(both("Stop", "停止"), () => {
      this.stop();
      this.tell(both("Stopped.", "已停止。"));
    });
    const timer = setTimeout(() => this.tell(label, bar, stop), QUIET_MILLISECONDS);
    this.tell(NOTHING);
    return new Promise((resolve) => {
      const end = (/** @type {unknown} */ result) => {
        clearTimeout(timer);
        this.abandon = null;
        this.tell(NOTHING);
        resolve(result);
      };
      this.abandon = () => end(undefined);
      worker.onerror = () => {
        this.stop();
        this.fail(CANNOT_RUN);
      };
      worker.onmessage = ({ data: { share, result, error, isBroken, isTooMuch } }) => {
        if (share !== undefined) return this.onProgress((bar.value = share));
        if (isBroken) this.stop();
        end(result);
        if (error || isBroken) this.fail(error ?? (isTooMuch ? TOO_MUCH : CANNOT_RUN));
      };
      worker.postMessage({ module, name, values });
    });
  }

  stop() {
    if (!this.abandon) return;
    this.worker?.terminate();
    this.worker = null;
    this.abandon();
  }

  /**
   * @param {Words} words
   * @param {...HTMLElement} controls
   */
  tell(words, ...controls) {
    this.failure = null;
    this.status.replaceChildren(...(words.en ? [put(document.createElement("span"), words)] : []), ...controls);
    this.status.classList.remove("failed");
    if (words.en) this.status.scrollIntoView({ block: "nearest" });
  }

  /** @param {Words} cause */
  fail({ en, zh }) {
    const sentence = both(`${en[0].toUpperCase()}${en.slice(1)}.`, `${zh}。`);
    this.tell(sentence);
    this.failure = sentence;
    this.status.classList.add("failed");
  }
}
