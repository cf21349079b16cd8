// What the page says is what it shows, and what it does is done to what is seen.

import assert from "node:assert/strict";
import { test } from "node:test";

import { assertInView, fairytale, open, paste, saved, shows } from "./support.js";

const SUITE = fairytale(["generate", "--suite"]);
const [RIGHT, WRONG] = ["statement", "manhattan"].map((rules) => fairytale(["solve", "--rules", rules], SUITE));
const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };
const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true, ...CLIPBOARD };

const copied = (page) => page.evaluate(() => navigator.clipboard.readText());
const bring = (page, tab, text) => page.setInputFiles(`#${tab} input[type=file]`, { name: "a.txt", mimeType: "text/plain", buffer: Buffer.from(text) });

test("a failing input that is too large to show can be copied and saved, and a lone chase is called so", () =>
  open("#tab=mistake", async (page) => {
    const sizes = SUITE.match(/^\d+$/gm);
    const output = RIGHT.split(/(?=Case)/).map((text, at) => (sizes[at] === "30" ? text.replace(/\d+\./, "777.") : text)).join("");
    await bring(page, "mistake", output);
    await shows(page, "#exhibit", "(N = 30)");
    const [input, answer] = [await saved(page, "#save-input"), await saved(page, "#save-answer")];
    assert.equal(input, JSON.parse(fairytale(["check", "--format", "json", "--got", "-"], output)).input);
    assert.equal(answer, fairytale(["solve"], input));
    await shows(page, "#failing-cases", `${answer.match(/Case/g).length.toLocaleString("en")} cases`);
    for (const [button, text, words] of [["#copy-input", input, "The input is copied"], ["#copy-answer", answer, "Its answer is copied"]]) {
      await page.click(button);
      await shows(page, "#failing-status", words);
      assert.equal(await copied(page), text);
    }
    await shows(page, "#said", "Only the true chase is drawn");
    await bring(page, "mistake", WRONG);
    await shows(page, "#comparison", "differ");
    assert.deepEqual([await page.isVisible("#said"), await page.isVisible("#command")], [false, false]);
  }, CLIPBOARD));

test("an output that breaks off leads to the command, and blames no move", () =>
  open("#tab=mistake", async (page) => {
    const cases = RIGHT.split(/(?=Case)/);
    const beforeBlank = SUITE.slice(0, SUITE.indexOf("\n\n")).match(/^\d+$/gm).length;
    for (const [output, cause] of [
      [RIGHT.slice(0, 4096), "breaks off"],
      ["", "is empty"],
      [cases.slice(0, beforeBlank).join(""), "blank line"],
      [cases.map((text, at) => (at < 256 ? text : text.replace(/\n.*/, "\nImpossible. At step 1."))).join(""), "beyond 100 cases"],
    ]) {
      await bring(page, "mistake", output);
      await shows(page, "#findings", cause);
      assert.doesNotMatch(await page.innerText("#findings"), /moves/i);
      assert.match(await page.innerText("#command"), /fairytale check solution\.cpp[^]*fairytale\.exe/);
    }
  }));

test("a result that comes while another tab is open is in view on return", () =>
  open("#tab=mistake", async (page) => {
    await bring(page, "mistake", WRONG);
    await page.evaluate(() => document.querySelector("[data-tab=statement]").click());
    await page.locator("#verdict-name.wrong").waitFor({ state: "attached" });
    await page.click("[data-tab=mistake]");
    await assertInView(page, "#verdict-name", "#findings li:first-child .text");
  }, { viewport: { width: 1280, height: 600 } }));

test("a tap acts on the rule that was just typed", () =>
  open("#move=0", async (page) => {
    await page.locator(".board").waitFor();
    for (const [rules, button] of [["Manhattan", "#share"], ["must-move", "#play"]]) {
      await page.tap("#rules");
      await page.locator("#rules").selectText();
      await page.keyboard.type(rules);
      await page.tap(button);
      if (button === "#play") break;
      await shows(page, "#edit-status", "The link is copied");
      assert.match(await copied(page), /rules=manhattan&/);
    }
    await shows(page, "#time", "before move 3");
    assert.match(page.url(), /rules=must-move/);
  }, PHONE));

test("a second paste replaces an input, and no key loses a large file", () =>
  open("#tab=solve", async (page) => {
    for (const text of ["1\nE\n0", "2 EW WN 0"]) await paste(page, "#input", text);
    await shows(page, "#solve-status", "1 case solved");
    assert.equal(await page.inputValue("#input"), "2 EW WN 0");
    await page.click("#solve .undo");
    assert.equal(await page.inputValue("#input"), "1\nE\n0");

    await bring(page, "solve", SUITE);
    await shows(page, "#solve .file-name", "too long to show");
    await page.locator("#input").pressSequentially("xy");
    await page.click("#solve .undo");
    await shows(page, "#solve-status", `${RIGHT.match(/Case/g).length.toLocaleString("en")} cases solved`);
  }, CLIPBOARD));

test("the size box follows an offered maze, though the last one had that size too", () =>
  open(`#maze=${Array(8).fill("EEEEEEEE").join("-")}`, async (page) => {
    await page.locator(".board").waitFor();
    await page.fill("#size", "5");
    await page.selectOption("#verdict", "caught");
    await page.fill("#last-step", "100");
    await page.click("#order .primary");
    await page.click("#offer button");
    await shows(page, ".answer", "At step 100.");
    assert.equal(await page.inputValue("#size"), "8");
  }));

test("a mistyped rule from a link can be corrected", () =>
  open("#maze=EW-WN&rules=Manhatan", async (page) => {
    await shows(page, "#watch-status", "the nearest is manhattan");
    assert.equal(await page.inputValue("#rules"), "Manhatan");
    await page.fill("#rules", "TIES=news");
    await page.keyboard.press("Enter");
    await page.waitForURL(/rules=ties%3DNEWS/);
    await shows(page, "figcaption", "Wrong");
    assert.equal(await page.textContent("#watch-status"), "");
  }));

test("a message goes when the time moves on", () =>
  open("#maze=EW-WN&move=7", async (page) => {
    for (const [act, words] of [[() => page.locator(".floor").click({ position: { x: 20, y: 20 }, force: true }), "Back at time 0"], [() => page.click("#share"), "copied"]]) {
      await act();
      await shows(page, "#edit-status", words);
      await page.click("#move");
      assert.equal(await page.textContent("#edit-status"), "");
    }
  }, CLIPBOARD));

const MISTAKES = [...fairytale(["rules", "--verbose"]).matchAll(/^([a-z\d-]+)\n(?: .*\n)*? {2}Fails on: (.*)/gm)].map(([, rules, input]) => ({ rules, input }));

for (const [width, height] of [[1280, 600], [360, 640]]) {
  test(`where the chases part is told first, as the command tells it, at ${width}×${height}`, () =>
    open("#move=0", async (page) => {
      assert.ok(MISTAKES.length > 10);
      for (const { rules, input } of [...MISTAKES, { rules: "loop-one-early", input: "2 EW WN 0" }]) {
        const [sentence] = fairytale(["trace", "--rules", rules], input).replace(/\s+/g, " ").match(/The chases differ.*?\./);
        await page.evaluate((hash) => (location.hash = hash), `#maze=${input.split(" ").slice(1, -1).join("-")}&rules=${rules}`);
        await page.waitForFunction((rules) => document.querySelector("#rules").value === rules, rules);
        await shows(page, "#comparison", sentence);
        await assertInView(page, "#comparison");
        await page.click("#parts");
        const [, time] = [...(await page.textContent("#comparison")).matchAll(/(?:from step|cause is .* at time) (\d+)/g)].pop();
        assert.match(await page.textContent("#time"), new RegExp(`^Time ${time} `), rules);
        if (rules === "aims-at-moved-treasure") assert.deepEqual((await page.locator(".story").allTextContents()).map((story) => /Saya will (walk|stay)/.test(story)), [true, true]);
      }
    }, { viewport: { width, height } }));
}

test("two boards of size 30 use a phone's height", () =>
  open(`#rules=manhattan&maze=${fairytale(["generate", "--size", "30", "--seed", "1"]).split("\n").slice(1, 31).join("-")}`, async (page) => {
    await shows(page, "figcaption", "Right");
    const [wrong, right] = await page.$$eval(".floor", (floors) => floors.map((floor) => floor.getBoundingClientRect().toJSON()));
    assert.ok(wrong.bottom < right.top && right.width / 30 >= 7, `${right.width}`);
    await assertInView(page, "#comparison", ".buttons button");
  }, PHONE));

test("the place of an error is shown, far to the right or after a byte-order mark, and so is each warning", () =>
  open("#tab=solve", async (page) => {
    const row = "E".repeat(199);
    for (const [give, text] of [[bring, `200\n${row}X\n`], [bring, "\ufeff2 EW WX"], [bring, "\ufeff\ufeff2 EW WX"], [(page, _, text) => paste(page, "#input", text), "\ufeff2 WW WX"]]) {
      await give(page, "solve", text);
      await page.click("#show-fault");
      const [selected, left] = await page.$eval("#input", (box) => [box.value.slice(box.selectionStart, box.selectionEnd), box.scrollLeft / (box.scrollWidth - box.clientWidth || 1)]);
      assert.deepEqual([selected, Math.round(left)], ["X", text.length > 200 ? 1 : 0], text);
    }
    await bring(page, "solve", "Sample input of the contest\n2\new\nwn\n");
    await page.locator("#warnings li").nth(1).waitFor();
    await assertInView(page, "#warnings li");
  }, PHONE));

test("the statement has the command's limits, and keys scroll it", () =>
  open("#move=0", async (page) => {
    await page.click("[data-tab=statement]");
    for (const language of ["en", "zh"]) {
      assert.ok(fairytale(["statement", "--language", language]).includes(`\n${await page.textContent("#limits")}\n`));
      await page.evaluate(() => document.querySelector("#language").click());
    }
    await page.keyboard.press("PageDown");
    await page.waitForFunction(() => document.querySelector("#statement").scrollTop > 100);
  }));

test("the list of rules is in Chinese, and large text keeps the header on the screen", () =>
  open("#move=0", async (page) => {
    await page.locator(".board").waitFor();
    assert.match(await page.textContent("#rule-names [value=manhattan]"), /曼哈顿距离/);
    await page.evaluate(() => (document.documentElement.style.fontSize = "200%"));
    for (let language = 0; language < 2; language++) {
      const edges = await page.$$eval("#language, nav a", (parts) => parts.map((part) => part.getBoundingClientRect().right));
      assert.ok(Math.max(...edges) <= 390, `${edges}`);
      await page.tap("#language");
    }
  }, { ...PHONE, locale: "zh-CN" }));
