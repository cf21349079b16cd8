// The page that `trace` writes: the viewer, and a picker of its cases. Both are kept in the address.

import { find } from "./board.js";
import { Viewer, addressKeeper } from "./viewer.js";

/** @type {{ title: string, cases: import("./viewer.js").Case[] }} */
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

document.title = `Fairy tale: ${page.title}`;
find("#title").textContent = page.title;
for (const { number, plays } of page.cases) {
  const [right, misread] = plays.map((play) => play.answer).reverse();
  const answers = misread ? `Right: ${right} · Misread: ${misread}` : right;
  picker.add(new Option(`Case ${number} · N = ${plays[0].rows.length} · ${answers}`));
}
picker.addEventListener("change", () => {
  viewer.open(page.cases[picker.selectedIndex], 0);
  history.replaceState(null, "", `#case=${page.cases[picker.selectedIndex].number}`);
});
window.addEventListener("hashchange", restore);
restore();
