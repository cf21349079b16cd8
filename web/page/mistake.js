// The tab that finds the mistake in a saved output.

import { copyOf, find } from "../../src/report/viewer/board.js";
import { Job } from "./engine.js";
import { Inbox, download } from "./files.js";

/**
 * @typedef {{ part: string, text: string, rule?: string, fix?: string }} Finding
 * @typedef {{ verdict: string, name: string, cases: number, findings: Finding[], notes: string[],
 *   rules: string | null, diagnosis: string, exhibit: string | null, maze: string | null,
 *   said: string | null }} Judged
 */

export class Mistake {
  /** @param {() => void} onJudged */
  constructor(onJudged) {
    this.onJudged = onJudged;
    this.job = new Job(find("#mistake-status"));
    this.inbox = new Inbox(find("#mistake"), this.job, (bytes) => this.judge(bytes));
    /** @type {Judged | undefined} */
    this.judged = undefined;

    const maker = new Job(find("#suite-status"));
    find("#get-suite").addEventListener("click", async () => {
      const suite = await maker.call("Making the tests", "suite");
      if (suite) download("suite.in", suite);
    });
  }

  /** @param {Uint8Array} bytes */
  async judge(bytes) {
    this.job.stop();
    this.show(undefined);
    if (bytes.length === 0 && !this.inbox.label.textContent) return;
    const judged = await this.job.call("Looking for the mistake", "judge", bytes);
    if (!judged) return;
    this.show(judged);
    this.job.tell(`Your output is judged: ${judged.name}.`);
    if (document.activeElement !== this.inbox.box) find("#result").scrollIntoView();
  }

  /** @param {Judged | undefined} judged */
  show(judged) {
    this.judged = judged;
    find("#result").hidden = !judged;
    find("#failing").hidden = !judged?.exhibit;
    for (const id of ["#edit-failing", "#failing-stage"]) find(id).hidden = !judged?.maze;
    if (judged) {
      const isRight = judged.verdict === "AC";
      Object.assign(find("#verdict-name"), { textContent: `${judged.verdict}: ${judged.name}`, className: isRight ? "right" : "wrong" });
      const right = `All ${judged.cases.toLocaleString("en")} answers are right. Time and memory were not measured.`;
      find("#summary").textContent = [isRight ? right : judged.diagnosis, ...judged.notes].join(" ");
      find("#findings").replaceChildren(...judged.findings.map(told));
      find("#failing-answer").textContent = judged.said;
      find("#exhibit").textContent = judged.exhibit;
    }
    this.onJudged();
  }
}

/** @type {(finding: Finding) => HTMLElement} */
const told = (finding) => {
  const item = copyOf("#finding");
  for (const [name, text] of Object.entries({ rule: "", fix: "", ...finding })) {
    const place = item.querySelector(`.${name}`);
    if (place && text) place.append(text);
    else place?.remove();
  }
  return item;
};
