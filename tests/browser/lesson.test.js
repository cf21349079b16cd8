// Opens the lesson that `check` writes for a class, as on a projector.

import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { assertChinese, assertInView, fairytale, folder, inProject, places, shows, visit } from "./support.js";

const RIGHT = readFileSync(inProject("benches/mutants/history.c"), "utf8");
const TIES = RIGHT.replace("absolute(right) >= absolute(down)", "absolute(right) > absolute(down)");
const SOURCES = { 甲: RIGHT, "<img src=x>": TIES, "`乙`": TIES, 丙: RIGHT.replace("Case %d:", "<img> %d:") };

const [sources, lesson] = [join(folder, "class"), join(folder, "lesson.html")];
mkdirSync(sources);
for (const [name, text] of Object.entries(SOURCES)) writeFileSync(join(sources, `${name}.c`), text);
fairytale(["check", sources, "--hints", "input", "--lesson", lesson]);
const viewport = { width: 1280, height: 720 };

test("the chart leads to a mistake, whose two chases play", () =>
  visit(lesson, { viewport }, async (page) => {
    assert.equal(await page.textContent("#passed"), "1 of 4 students accepted.");
    assert.deepEqual(await page.locator("#chart b").allTextContents(), ["2", "1"]);
    await page.click("#chart a");
    await assertInView(page, "#mistake-1 > h2", "#mistake-1 .fix", "#mistake-1 .buttons button", "#comparison");
    assert.equal(await places(page), "(1,1) (2,2) (1,1) (2,2)");
    await page.selectOption("#speed", "10");
    await page.click("#play");
    await shows(page, "#play", "Pause");
    await shows(page, "#play", "Play");
    const [wrong, right] = await page.locator(".ended .answer").allTextContents();
    assert.ok(right && wrong !== right);
  }));

test("names are folded away, and stay text, as a program's output does", () =>
  visit(lesson, { viewport, hash: "#mistake-1" }, async (page) => {
    assert.doesNotMatch(await page.innerText("body"), /乙/);
    await page.click("#mistake-1 summary");
    assert.equal(await page.innerText("#mistake-1 .names"), "<img src=x> · `乙`");
    await shows(page, "#mistake-2 pre", "<img> 1:");
    assert.equal(await page.locator("img").count(), 0);
  }));

test("it is in Chinese too, and Page Down goes from screen to screen", () =>
  visit(lesson, { viewport, locale: "zh-CN" }, async (page) => {
    await page.keyboard.press("PageDown");
    await page.waitForFunction(() => Math.abs(document.querySelector("#mistake-1").getBoundingClientRect().top) < 2);
    await shows(page, "#mistake-1 figcaption", "错误");
    await page.evaluate(() => [...document.querySelectorAll("#mistake-2, #chart a:last-child")].forEach((part) => part.remove()));
    await assertChinese(page);
  }));
