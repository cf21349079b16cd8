// Calls the library in workers, so that the page never freezes.

import { find } from "../../src/report/viewer/board.js";

const WORKER = URL.createObjectURL(new Blob([find("#worker").textContent ?? ""], { type: "text/javascript" }));
const BINARY = atob(find("#module").textContent ?? "");
const MODULE = new Uint8Array(BINARY.length);
for (let at = 0; at < BINARY.length; at++) MODULE[at] = BINARY.charCodeAt(at);

/** Quick work ends before its progress bar appears. */
const QUIET_MILLISECONDS = 200;

/** One line of work, with a place to tell how it goes. A new call stops the one before. */
export class Job {
  /** @param {HTMLElement} status */
  constructor(status) {
    this.status = status;
    /** @type {Worker | null} */
    this.worker = null;
    /** @type {(() => void) | null} Ends the call in progress with no result. */
    this.abandon = null;
  }

  /**
   * Gives `undefined` if the call was stopped or has failed. A failure is told.
   * @param {string} label
   * @param {string} name
   * @param {...unknown} values
   * @returns {Promise<any>}
   */
  call(label, name, ...values) {
    this.stop();
    const module = this.worker ? null : MODULE;
    const worker = (this.worker ??= new Worker(WORKER));
    const bar = Object.assign(document.createElement("progress"), { ariaLabel: label });
    const stop = Object.assign(document.createElement("button"), { type: "button", textContent: "Stop" });
    stop.addEventListener("click", () => this.stop());
    const timer = setTimeout(() => this.status.replaceChildren(label, bar, stop), QUIET_MILLISECONDS);
    this.tell("");
    return new Promise((resolve) => {
      const end = (/** @type {unknown} */ result) => {
        clearTimeout(timer);
        this.abandon = null;
        this.tell("");
        resolve(result);
      };
      this.abandon = () => end(undefined);
      worker.onerror = () => {
        this.stop();
        this.fail("this browser cannot run the page");
      };
      worker.onmessage = ({ data: { share, result, error, isBroken } }) => {
        if (share !== undefined) return void (bar.value = share);
        if (isBroken) this.stop();
        end(result);
        if (error) this.fail(error);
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

  /** @param {string} text */
  tell(text) {
    this.status.textContent = text;
    this.status.classList.remove("failed");
  }

  /** @param {string} cause */
  fail(cause) {
    this.tell(`${cause[0].toUpperCase()}${cause.slice(1)}.`);
    this.status.classList.add("failed");
  }
}
