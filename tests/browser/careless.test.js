// The page as a new user treats it: on a small screen, with no scrolling, and in the wrong order.

import assert from "node:assert/strict";
import { test } from "node:test";

import { assertInView, fairytale, mazeOf, open, paste, shows } from "./support.js";

const SUITE = fairytale(["generate", "--suite"]);
const [RIGHT, WRONG] = ["statement", "manhattan"].map((rules) => fairytale(["solve", "--rules", rules], SUITE));
const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

async function order(page, size, verdict, step) {
  await page.locator(".board").first().waitFor();
  await page.fill("#size", size);
  await page.selectOption("#verdict", verdict);
  await page.fill("#last-step", step);
  await page.click("#order .primary");
}

for (const [width, height] of [[390, 844], [1280, 600], [360, 500]]) {
  for (const locale of ["en", "zh-CN"]) {
    test(`what each tab does is in view at ${width}×${height}, in ${locale}`, () =>
      open("#move=0", async (page) => {
        const always = ["#tools button, #tools input, #tools select", ".buttons button"];
        await assertInView(page, ...always);
        await order(page, "5", "caught", "100");
        await assertInView(page, "#offer button", "#tools-status progress", "#tools-status button", ...always);
        await page.click("#tools-status button");
        await assertInView(page, "#tools-status span");
        await order(page, "2", "caught", "100");
        await assertInView(page, "#tools-status.failed", "#offer button", ...always);
        await page.click("#offer button");
        await shows(page, ".answer", "Get the treasure! At step 100.");

        await page.click("[data-tab=solve]");
        await paste(page, "#input", "2\nEW\nWN\n2\nEX\n");
        await assertInView(page, "#fault:not([hidden])", "#answers", "#solve-status span");

        await page.click("[data-tab=mistake]");
        await paste(page, "#output", WRONG);
        await assertInView(page, "#verdict-name.wrong", "#findings li:first-child .text");
        await page.locator("#exhibit").scrollIntoViewIfNeeded();
        await assertInView(page, "#exhibit span:nth-child(3)");

        await page.click("[data-tab=statement]");
        await assertInView(page, "#statement h2");
      }, { viewport: { width, height }, locale, ...CLIPBOARD }));
  }
}

test("a search that is unlikely to end well says so while it runs, and offers a size that works", () =>
  open("#move=0", async (page) => {
    await order(page, "5", "caught", "100");
    await shows(page, "#offer", "Size 5 is unlikely to work. Size 8 works.");
    await page.click("#offer button");
    await shows(page, ".answer", "At step 100.");
    assert.deepEqual([await page.inputValue("#size"), await page.textContent("#tools-status")], ["8", ""]);
  }));

test("a search does not replace marks that were changed meanwhile", () =>
  open("#maze=EE-WN", async (page) => {
    await page.locator(".board").waitFor();
    await page.fill("#size", "9");
    // Both in one task, so that the search cannot end between them.
    await page.evaluate(() => {
      document.querySelector("#order").requestSubmit();
      document.querySelector("#boards").dispatchEvent(new KeyboardEvent("keydown", { key: "s" }));
    });
    await shows(page, "#tools-status", "Yours is kept");
    assert.deepEqual(await mazeOf(page), ["SE", "WN"]);
    await page.click("#tools-status button");
    assert.equal((await mazeOf(page)).length, 9);
  }));

test("a click on a mark says that it goes back to time 0", () =>
  open("#maze=EW-WN&move=7", async (page) => {
    await page.locator(".floor").click({ position: { x: 20, y: 20 }, force: true });
    await shows(page, "#edit-status", "Back at time 0");
  }));

test("a link with a mistyped rule keeps its maze, and names the rule", () =>
  open("#maze=EW-WN&rules=manhatan<img src=x>&move=3", async (page) => {
    await shows(page, "#watch-status", "manhatan<img src=x>");
    assert.deepEqual([await page.textContent(".answer"), await page.locator("img").count()], ["Impossible. At step 5.", 0]);
    assert.match(await page.textContent("#time"), /^Time 1/);
  }));

test("a second output takes the place of the first, and that can be undone, as can the sample", () =>
  open("#tab=mistake", async (page) => {
    assert.match(await page.innerText(".steps li"), new RegExp(`${RIGHT.match(/^Case/gm).length} cases, far more than the statement's 100`));
    await paste(page, "#output", WRONG);
    await shows(page, "#verdict-name", "WA");
    await paste(page, "#output", RIGHT);
    await shows(page, "#verdict-name", "AC");
    await page.click("#mistake .undo");
    await shows(page, "#verdict-name", "WA");

    await page.click("[data-tab=solve]");
    await page.fill("#input", "1 E 0");
    await page.click("#use-sample");
    await page.click("#solve .undo");
    assert.equal(await page.inputValue("#input"), "1 E 0");
  }, CLIPBOARD));

test("a file that is no output gets its cause, and no verdict", () =>
  open("#tab=mistake", async (page) => {
    const otherSeed = fairytale(["solve"], fairytale(["generate", "--suite", "--seed", "3"]));
    for (const [text, cause] of [[SUITE, "This is an input"], ["#include <stdio.h>\nint main() {}\n", "This is a source"], [otherSeed, "from this page"], ["Case 1: 7\n", "no answer to this problem"], [RIGHT.slice(5000), "lacks its start"]]) {
      await page.setInputFiles("#mistake input[type=file]", { name: "`a`.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
      await shows(page, "#findings", cause);
      assert.equal(await page.textContent("#verdict-name"), "This file cannot be judged");
      assert.doesNotMatch(await page.innerText("#result"), /`/);
      assert.match(await page.textContent("#mistake .file-name"), /^`a`\.txt/);
    }
  }));
