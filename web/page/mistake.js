// The tab that finds the mistake in a saved output.

import { copyOf, find } from "../../src/rules/trace/viewer/board.js";
import { NOTHING, both, joined, plain, put } from "../../src/rules/trace/viewer/language.js";
import { Job } from "./engine.js";
import { Inbox, copy, download } from "./files.js";

/**
 * @import { Words } from "../../src/rules/trace/viewer/language.js"
 * @typedef {{ part: Words, text: Words, rule: Words | null, fix: Words | null }} Finding
 * @typedef {{ columns: string[][], key: string }} Exhibit
 * @typedef {{ verdict: string | null, name: Words, cases: number, findings: Finding[], summary: Words,
 *   rules: string | null, exhibit: [en: Exhibit, zh: Exhibit] | null, maze: string | null, said: Words | null,
 *   files: { input: string, answer: string, cases: number } | null }} Judged
 */

export class Mistake {
  /** @param {() => void} onJudged */
  constructor(onJudged) {
    this.onJudged = onJudged;
    this.job = new Job(find("#mistake-status"));
    this.inbox = new Inbox(find("#mistake"), this.job, (bytes, isTyped) => this.judge(bytes, isTyped));
    /** @type {Judged | undefined} */
    this.judged = undefined;

    this.copier = new Job(find("#failing-status"));
    for (const [part, name] of /** @type {const} */ ([["input", "failing.in"], ["answer", "failing.ans"]])) {
      const text = () => this.judged?.files?.[part] ?? "";
      const done = part === "input" ? both("The input is copied.", "已复制输入。") : both("Its answer is copied.", "已复制答案。");
      find(`#copy-${part}`).addEventListener("click", () => copy(text(), this.copier, done));
      find(`#save-${part}`).addEventListener("click", () => download(name, text()));
    }

    const maker = new Job(find("#suite-status"));
    find("#get-suite").addEventListener("click", async () => {
      const suite = await maker.call(both("Making the tests", "正在生成测试数据"), "suite");
      if (!suite) return;
      download("suite.in", suite);
      maker.tell(both("suite.in is in your downloads.", "suite.in 已开始下载。"));
    });
  }

  /**
   * @param {Uint8Array} bytes
   * @param {boolean} isTyped Then the box stays in view.
   */
  async judge(bytes, isTyped) {
    this.job.stop();
    this.show(undefined);
    if (bytes.length === 0 && !this.inbox.label.textContent) return;
    const judged = await this.job.call(both("Looking for the mistake", "正在查找错误"), "judge", bytes);
    if (!judged) return;
    this.show(judged);
    const { en, zh } = judged.name;
    this.job.tell(judged.verdict ? both(`Your output is judged: ${en}.`, `评测结果：${zh}。`) : joined(judged.name, both(".", "。")));
    if (!isTyped) this.reveal();
  }

  reveal() {
    if (this.judged) find("#mistake .pick").scrollIntoView();
  }

  /** @param {Judged | undefined} judged */
  show(judged) {
    this.judged = judged;
    find("#result").hidden = !judged;
    find("#failing").hidden = !judged?.exhibit;
    for (const id of ["#edit-failing", "#failing-stage"]) find(id).hidden = !judged?.maze;
    this.copier.tell(NOTHING);
    if (judged) {
      find("#command").hidden = judged.verdict === "AC" || Boolean(judged.rules && judged.findings.every(({ rule }) => rule));
      const cases = judged.files?.cases ?? 0;
      const several = both(
        `The input has ${cases.toLocaleString("en")} cases and ends with this one, which may fail only after the others.`,
        `输入共有 ${cases} 组数据，这是最后一组；它可能要跟在前面那些后面才会出错。`,
      );
      put(find("#failing-cases"), several).hidden = cases < 2;
      const isRight = judged.verdict === "AC";
      put(find("#verdict-name"), judged.verdict ? joined(plain(`${judged.verdict}: `), judged.name) : judged.name);
      find("#verdict-name").className = isRight ? "right" : judged.verdict ? "wrong" : "";
      const right = both(
        `All ${judged.cases.toLocaleString("en")} answers are right. Time and memory were not measured.`,
        `全部 ${judged.cases} 个答案都正确。未测量时间和内存。`,
      );
      put(find("#summary"), isRight ? right : judged.summary);
      find("#findings").replaceChildren(...judged.findings.map(told));
      put(find("#failing-answer"), judged.said ?? NOTHING);
      const [en, zh] = (judged.exhibit ?? []).map(({ columns, key }) => [...columns.map((lines) => lines.join("\n")), key]);
      find("#exhibit").replaceChildren(...(en ?? []).map((text, at) => put(verbatim(), both(text, zh[at]))));
    }
    this.onJudged();
  }
}

const verbatim = () => Object.assign(document.createElement("span"), { className: "verbatim" });

/** @type {(finding: Finding) => HTMLElement} */
const told = (finding) => {
  const item = copyOf("#finding");
  for (const [name, words] of Object.entries(finding)) {
    const place = find(`.${name}`, item);
    if (words) put(place.querySelector("span") ?? place, words);
    else place.remove();
  }
  return item;
};
