// The tab that turns an input into its answers.

import { find } from "../../src/rules/trace/viewer/board.js";
import { NOTHING, both, joined, put } from "../../src/rules/trace/viewer/language.js";
import { Job } from "./engine.js";
import { Inbox, SHOWN_LENGTH, copy, download } from "./files.js";

/**
 * @import { Words } from "../../src/rules/trace/viewer/language.js"
 * @typedef {{ text: Words, hint?: Words, line?: number, column?: number }} Fault
 * @typedef {{ cases: number, answers: string, warnings: Words[], error: Fault | null }} Solved
 */

export class Solver {
  /** @param {(maze: string[]) => void} watch */
  constructor(watch) {
    this.job = new Job(find("#solve-status"));
    this.inbox = new Inbox(find("#solve"), this.job, (bytes) => this.solve(bytes));
    /** @type {Solved} */
    this.solved = { cases: 0, answers: "", warnings: [], error: null };
    /** @type {HTMLInputElement} */
    this.number = find("#case-number");

    find("#use-sample").addEventListener("click", () => {
      this.inbox.put(NOTHING, new TextEncoder().encode(find("#solve").dataset.sample));
    });
    find("#copy-answers").addEventListener("click", () => copy(this.solved.answers, this.job, both("The answers are copied.", "已复制答案。")));
    find("#save-answers").addEventListener("click", () => download("answers.txt", this.solved.answers));
    find("#show-fault").addEventListener("click", () => this.showFault());
    find("#watch-case").addEventListener("submit", async (event) => {
      event.preventDefault();
      const maze = await this.job.call(both("Finding the case", "正在查找这组数据"), "maze_of", this.inbox.bytes, this.number.valueAsNumber);
      // The viewer says itself if the maze is too large for it.
      if (maze && (await this.job.call(both("Playing the case", "正在模拟这组数据"), "play", maze, "statement"))) watch(maze.split("\n"));
    });
  }

  /** @param {Uint8Array} bytes */
  async solve(bytes) {
    // Old answers must not stand beside a new input.
    this.job.stop();
    this.show({ cases: 0, answers: "", warnings: [], error: null });
    const isBlank = bytes.length === 0 && !this.inbox.label.textContent;
    const solved = isBlank ? undefined : await this.job.call(both("Solving", "正在求解"), "solve", bytes);
    if (solved) this.show(solved);
  }

  /** @param {Solved} solved */
  show(solved) {
    const { cases, answers, warnings, error } = (this.solved = solved);
    const isCut = answers.length > SHOWN_LENGTH;
    /** @type {HTMLTextAreaElement} */ (find("#answers")).value = answers.slice(0, SHOWN_LENGTH);
    /** @type {HTMLFieldSetElement} */ (find("#with-answers")).disabled = cases === 0;
    this.number.max = String(cases);
    const until = error ? both(" before the error", "出错之前") : NOTHING;
    const count = both(`${cases.toLocaleString("en")} ${cases === 1 ? "case" : "cases"} solved${until.en}.`, `${until.zh}已求解 ${cases} 组数据。`);
    const rest = both(" Only the first are shown; save or copy to get all.", "这里只显示开头部分，保存或复制可以得到全部。");
    this.job.tell(cases === 0 ? NOTHING : joined(count, isCut ? rest : NOTHING));

    find("#warnings").replaceChildren(...warnings.map((text) => put(document.createElement("li"), joined(both("Warning: ", "警告："), text))));
    find("#fault").hidden = !error;
    const hint = error?.hint ? both(` Hint: ${error.hint.en}.`, `提示：${error.hint.zh}。`) : NOTHING;
    put(find("#fault-text"), error ? joined(both(`Error in ${error.text.en}.`, `输入有误，${error.text.zh}。`), hint) : NOTHING);
    find("#show-fault").hidden = !error?.line || !this.inbox.box.value;
    this.inbox.box.setAttribute("aria-invalid", String(Boolean(error)));
    if (error) find("#fault").scrollIntoView({ block: "nearest" });
  }

  /** Selects the character at fault. Its column counts whole characters, and no byte-order mark at the start. */
  showFault() {
    const { box } = this.inbox;
    const { line = 1, column = 1 } = this.solved.error ?? {};
    const marks = box.value.search(/[^\ufeff]|$/);
    const lines = box.value.slice(marks).split(/[\n\u0085\u2028\u2029]/);
    const before = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, marks);
    const characters = [...(lines[line - 1] ?? "")];
    const left = characters.slice(0, column - 1).join("");
    box.focus();
    box.setSelectionRange(before + left.length, before + left.length + (characters[column - 1]?.length ?? 0));
    const ruler = document.createElement("canvas").getContext("2d");
    const { fontSize, fontFamily } = getComputedStyle(box);
    if (ruler) ruler.font = `${fontSize} ${fontFamily}`;
    box.scrollTo((ruler?.measureText(left).width ?? 0) - box.clientWidth / 2, ((line - 3) * box.scrollHeight) / lines.length);
  }
}
