// Text on its way in and out: pasted, dropped, picked, copied, saved, and kept over a reload.

import { find } from "../../src/rules/trace/viewer/board.js";
import { NOTHING, both, joined, plain, put } from "../../src/rules/trace/viewer/language.js";

/** @import { Words } from "../../src/rules/trace/viewer/language.js" */

/** A larger text makes a text box slow, and is not shown in one. */
export const SHOWN_LENGTH = 300_000;

const LARGEST_FILE = 300 << 20;
const TYPING_MILLISECONDS = 250;

/** @type {(name: string, text: string) => void} */
export const download = (name, text) => {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
};

/** @type {(text: string, job: import("./engine.js").Job, done: Words) => Promise<void>} */
export const copy = async (text, job, done) => {
  try {
    await navigator.clipboard.writeText(text);
    job.tell(done);
  } catch {
    job.fail(both("the browser does not allow copying here; select the text and copy it yourself", "浏览器不允许在这里复制，请选中文字后自己复制"));
  }
};

/** For showing only: the library gets the bytes. @type {(bytes: Uint8Array) => string} */
const decoded = (bytes) => {
  const marked = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2).join()];
  return new TextDecoder(marked).decode(bytes);
};

/** A text box that also takes a file. What it holds outlives a reload, if it is not too large. */
export class Inbox {
  /**
   * @param {HTMLElement} section Takes the drops.
   * @param {import("./engine.js").Job} job
   * @param {(bytes: Uint8Array, isTyped: boolean) => void} onChange
   */
  constructor(section, job, onChange) {
    this.key = `fairytale-${section.id}`;
    this.job = job;
    this.onChange = onChange;
    /** @type {HTMLTextAreaElement} */
    this.box = find("textarea", section);
    this.label = find(".file-name", section);
    /** @type {Uint8Array} */
    this.bytes = new Uint8Array();
    this.name = NOTHING;
    this.undo = find(".undo", section);
    this.timer = 0;
    /** Whether it holds a text that is too long for the box. */
    this.isUnseen = false;

    this.box.addEventListener("input", () => {
      if (this.isUnseen) this.offerUndo();
      this.isUnseen = false;
      this.keep(NOTHING, new TextEncoder().encode(this.box.value));
      clearTimeout(this.timer);
      this.timer = window.setTimeout(() => onChange(this.bytes, true), TYPING_MILLISECONDS);
    });
    // More than one word is a whole text, and takes the place of what was there.
    const take = (/** @type {Event} */ event, text = "") => {
      if (text.length <= SHOWN_LENGTH && !/\S\s+\S/.test(text)) return;
      event.preventDefault();
      this.put(both("The pasted text", "粘贴的文字"), new TextEncoder().encode(text));
    };
    this.box.addEventListener("paste", (event) => take(event, event.clipboardData?.getData("text")));
    // A phone's keyboard pastes as if it typed.
    this.box.addEventListener("beforeinput", (event) => event.isComposing || take(event, event.data ?? ""));
    /** @type {HTMLInputElement} */
    const picker = find("input[type=file]", section);
    find(".pick", section).addEventListener("click", () => picker.click());
    picker.addEventListener("change", () => this.open(picker.files?.[0]).then(() => (picker.value = "")));
    for (const type of ["dragover", "dragleave", "drop"]) {
      section.addEventListener(type, () => section.classList.toggle("dropping", type === "dragover"));
    }
  }

  /** @param {File | undefined} file */
  async open(file) {
    if (!file) return;
    const most = LARGEST_FILE >> 20;
    const tooLarge = both(`this file is larger than ${most} MB; use the command`, `文件超过了 ${most} MB，请改用命令行程序`);
    if (file.size > LARGEST_FILE) return this.job.fail(tooLarge);
    try {
      this.put(plain(file.name), new Uint8Array(await file.arrayBuffer()));
    } catch {
      this.job.fail(both("this file cannot be read", "无法读取这个文件"));
    }
  }

  /**
   * @param {Words} name
   * @param {Uint8Array} bytes
   */
  put(name, bytes) {
    this.offerUndo();
    clearTimeout(this.timer);
    this.isUnseen = bytes.length > SHOWN_LENGTH;
    this.box.value = this.isUnseen ? "" : decoded(bytes);
    this.keep(name, bytes);
    this.onChange(bytes, false);
  }

  offerUndo() {
    const { name, bytes } = this;
    Object.assign(this.undo, { hidden: bytes.length === 0, onclick: () => this.put(name, bytes) });
  }

  /**
   * @param {Words} name
   * @param {Uint8Array} bytes
   */
  keep(name, bytes) {
    Object.assign(this, { name, bytes });
    let remark = bytes.length > SHOWN_LENGTH && name.en ? both(" (too long to show)", "（太长，不显示）") : NOTHING;
    try {
      sessionStorage.removeItem(this.key);
      if (bytes.length > 16 * SHOWN_LENGTH) throw new RangeError();
      let letters = "";
      for (let at = 0; at < bytes.length; at += 8192) letters += String.fromCharCode(...bytes.subarray(at, at + 8192));
      sessionStorage.setItem(this.key, `${JSON.stringify(name)}\n${letters}`);
    } catch {
      remark = joined(remark, both(" (not kept if you reload)", "（刷新后不保留）"));
    }
    put(this.label, joined(name, remark));
  }

  restore() {
    try {
      const kept = sessionStorage.getItem(this.key) ?? "";
      const end = kept.indexOf("\n");
      const bytes = new Uint8Array(kept.length - end - 1).map((_, at) => kept.charCodeAt(end + 1 + at));
      if (end > 0) this.put(JSON.parse(kept.slice(0, end)), bytes);
    } catch {
      // The browser keeps nothing for this page, which `keep` will tell.
    }
  }
}
