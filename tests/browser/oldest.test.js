// Holds the built pages to the oldest browsers. The linters see only the sources, and `bundle` checks the WebAssembly.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { test } from "node:test";

import { Linter } from "eslint";

import { inBrowsers } from "./eslint.config.js";
import { VERSIONS } from "./oldest.js";
import { PAGE, fairytale, folder, visit } from "./support.js";

const PAGES = { page: readFileSync(PAGE, "utf8"), replay: fairytale(["trace", "--format", "html"], "1 E 0") };
const POLICY = createRequire(import.meta.url)("@mdn/browser-compat-data").http.headers["Content-Security-Policy"];

const isKnown = (feature) =>
  Object.entries(VERSIONS).every(([browser, version]) => parseFloat([feature.__compat.support[browser]].flat()[0].version_added) <= version);

for (const [name, html] of Object.entries(PAGES)) {
  test(`the ${name}'s policy has only words that they know`, () => {
    for (const directive of html.match(/Content-Security-Policy" content="(.*?)"/)[1].split("; ")) {
      const [kind, ...sources] = directive.split(" ");
      const features = [POLICY[kind], ...sources.map((source) => POLICY[kind][source.replaceAll("'", "")] ?? POLICY)];
      assert.ok(features.every(isKnown), directive);
    }
    assert.ok(!isKnown(POLICY["script-src"]["wasm-unsafe-eval"]));
  });

  test(`the ${name} tells an older browser so, whichever way it fails there`, async () => {
    const path = join(folder, "old.html");
    for (const older of [html.replace('type="module"', 'type="unknown"'), html.replace("window.onload =", "delete Element.prototype.replaceChildren; addEventListener('error', (event) => event.preventDefault()); $&")]) {
      writeFileSync(path, older);
      await visit(path, {}, async (page) => assert.match(await page.innerText("body"), /^This browser is too old.*86[^]*太旧/));
    }
  });
}

test("the generated bindings use nothing newer", () => {
  const [, script] = PAGES.page.match(/<script id="worker" type="text\/plain">([^]*?)<\/script>/);
  const lint = (text) => new Linter().verify(text, inBrowsers).map(({ message }) => message);
  assert.deepEqual(lint(script), []);
  assert.equal(lint("structuredClone(1);").length, 1);
});
