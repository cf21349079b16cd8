// The page that `trace` writes: the viewer, and a picker of its cases. Both are kept in the address.

import { find } from "./board.js";
import { both, joined, plain, put } from "./language.js";
import { Viewer, addressKeeper } from "./viewer.js";

/** @type {{ title: import("./language.js").Words, cases: import("./viewer.js").Case[] }} */
const page = JSON.parse(find("#data").textContent ?? "");
/** @type {HTMLSelectElement} */
const picker = find("#case");
const keepAddress = addressKeeper(() => `#case=${page.cases[picker.selectedIndex].number}&move=${viewer.beat}`);
const viewer = new Viewer(keepAddress);

function restore() {
  const address = new URLSearchParams(location.hash.slice(1));
  picker.selectedIndex = Math.max(0, page.cases.findIndex(({ number }) => number === Number(address.get("case"))));
  viewer.open(page.cases[picker.selectedIndex], Number(address.get("move")));
}

put(find("title"), joined(plain("Fairy tale: "), page.title));
put(find("#title"), page.title);
for (const { number, plays } of page.cases) {
  const [right, wrong] = plays.map((play) => play.answer).reverse();
  const answers = wrong ? both(`Right: ${right} · Wrong: ${wrong}`, `正确：${right} · 错误：${wrong}`) : plain(right);
  picker.add(put(new Option(), joined(both(`Case ${number}`, `第 ${number} 组`), plain(` · N = ${plays[0].rows.length} · `), answers)));
}
picker.addEventListener("change", () => {
  viewer.open(page.cases[picker.selectedIndex], 0);
  history.replaceState(null, "", `#case=${page.cases[picker.selectedIndex].number}`);
});
window.addEventListener("hashchange", restore);
restore();
