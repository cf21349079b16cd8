// Joins the tabs, the address and the one viewer.

import { find } from "../../src/rules/trace/viewer/board.js";
import { both } from "../../src/rules/trace/viewer/language.js";
import { Viewer, addressKeeper } from "../../src/rules/trace/viewer/viewer.js";
import { SAMPLE_MAZE, TABS, addressOf, readAddress } from "./address.js";
import { Editor } from "./editor.js";
import { Job } from "./engine.js";
import { Mistake } from "./mistake.js";
import { field } from "./order.js";
import { Solver } from "./solver.js";

/** @import { Place } from "./address.js" */

const ONLY_THE_TRUTH = both(
  "Only the true chase is drawn. No known mistake gives all your answers, so your chase is not known.",
  "这里只画了正确的追赶：没有哪种已知的错误能得出你的答案，所以画不出你的那一种。",
);

let place = readAddress();
/** Where the viewer stands in the failing case, which is no part of the place. @type {number | null} */
let failingMove = null;

const keepAddress = addressKeeper(() => addressOf(place));
const player = new Job(find("#watch-status"));
const viewer = new Viewer((move) => {
  if (place.tab === "mistake") return void (failingMove = move);
  place.move = move;
  editor.forget();
  keepAddress();
});
const editor = new Editor(viewer, () => place, go);
const solver = new Solver((maze) => go({ tab: "watch", maze, rules: "statement", move: 0 }));
const mistake = new Mistake(() => {
  failingMove = null;
  if (place.tab === "mistake") show();
});

/** Each change is an entry in the history, so Back undoes it. @param {Partial<Place>} change */
function go(change) {
  history.replaceState(null, "", addressOf(place));
  place = { ...place, ...change };
  history.pushState(null, "", addressOf(place));
  return show();
}

async function show() {
  const isNewTab = find(`#${place.tab}`).hidden;
  for (const tab of TABS) {
    find(`#${tab}`).hidden = tab !== place.tab;
    find(`nav [data-tab=${tab}]`).setAttribute("aria-current", tab === place.tab ? "page" : "false");
  }
  viewer.setPlaying(false);
  const { tab, maze, rules, move } = place;
  // Keys scroll only what has the focus.
  if (isNewTab) find(`#${tab}`).focus({ preventScroll: true });
  if (isNewTab && tab === "mistake") mistake.reveal();
  const failing = tab === "mistake" ? mistake.judged : undefined;
  if (tab !== "watch" && !failing?.maze) return player.stop();

  const values = failing ? [failing.maze, failing.rules ?? "statement"] : [maze.join("/"), rules];
  const page = await player.call(both("Playing", "正在模拟"), "play", ...values);
  if (!page) return player.failure ? showInstead(player.failure) : undefined;
  const [chase] = page.cases;
  const home = find(failing ? "#failing-stage" : "#stage");
  if (viewer.root.parentElement !== home) home.append(viewer.root);
  if (failing && !failing.rules) chase.said = ONLY_THE_TRUTH;
  viewer.open(chase, failing ? (failingMove ?? chase.parts?.[0] ?? 0) : move);
  editor.show();
}

/** @param {import("../../src/rules/trace/viewer/language.js").Words} cause Why the address cannot be shown. */
async function showInstead(cause) {
  if (place.maze === SAMPLE_MAZE && place.rules === "statement") return;
  const hasMaze = await player.call(both("Playing", "正在模拟"), "play", place.maze.join("/"), "statement");
  if (!hasMaze && !player.failure) return;
  const { rules } = place;
  place = hasMaze ? { ...place, rules: "statement" } : { ...place, maze: SAMPLE_MAZE, rules: "statement", move: 0 };
  await show();
  if (hasMaze) field("rules").value = rules;
  player.fail(
    hasMaze
      ? both(`${cause.en} Here is the link's maze by the right rules`, `${cause.zh}下面按正确的规则显示链接里的迷宫`)
      : both(`this link cannot be shown. ${cause.en} Here is the sample`, `无法显示这个链接。${cause.zh}下面是样例`),
  );
}

for (const link of document.querySelectorAll("a[data-tab]")) {
  link.addEventListener("click", (event) => {
    event.preventDefault();
    go({ tab: /** @type {HTMLElement} */ (link).dataset.tab });
  });
}
find("#edit-failing").addEventListener("click", () => {
  const { maze, rules } = mistake.judged ?? {};
  go({ tab: "watch", maze: maze?.split("\n"), rules: rules ?? "statement", move: viewer.beat });
});
window.addEventListener("popstate", () => {
  place = readAddress();
  show();
});

// A file dropped anywhere is an input, or on its own tab an output. The browser would open it.
window.addEventListener("dragover", (event) => event.preventDefault());
window.addEventListener("drop", (event) => {
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  event.preventDefault();
  if (!["solve", "mistake"].includes(place.tab)) go({ tab: "solve" });
  (place.tab === "mistake" ? mistake : solver).inbox.open(file);
});

const isFirstVisit = !location.hash;
solver.inbox.restore();
mistake.inbox.restore();
show().then(() => {
  const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  if (isFirstVisit && !isCalm && !location.hash) viewer.setPlaying(true);
});
