// Opens replay pages in Chromium. FAIRYTALE and CHROMIUM name other programs than the defaults.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const fairytale = process.env.FAIRYTALE ?? inProject("target/debug/fairytale");
const folder = mkdtempSync(join(tmpdir(), "replay-"));
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"],
});
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/** Runs `steps` on the page for `input`, which must log no error and ask for nothing. */
async function replay({ input, name = "maze.in", rules = "statement", ...options }, steps) {
  const [source, html] = [join(folder, name), join(folder, "page.html")];
  writeFileSync(source, input);
  execFileSync(fairytale, ["trace", source, "--format", "html", "--rules", rules, "--output", html]);
  const page = await browser.newPage({ reducedMotion: "reduce", ...options });
  const [errors, requests] = [[], []];
  page.on("console", (message) => errors.push(message.text()));
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(pathToFileURL(html).href);
  await steps(page);
  assert.deepEqual(errors, []);
  assert.deepEqual(requests, [pathToFileURL(html).href]);
  await page.close();
}

/** The cells over which the figures are drawn, which the captions must name too. */
async function places(page) {
  const drawn = await page.$$eval(".board", (boards) =>
    boards.flatMap((board) => {
      const floor = board.querySelector(".floor");
      const [box, size] = [floor.getBoundingClientRect(), Number(floor.getAttribute("width"))];
      return [".figure.saya", ".figure.treasure"].map((figure) => {
        const { x, y, width, height } = board.querySelector(figure).getBoundingClientRect();
        const line = (offset) => Math.ceil((offset / box.width) * size);
        return `(${line(y + height / 2 - box.y)},${line(x + width / 2 - box.x)})`;
      });
    }),
  );
  assert.deepEqual(await page.locator(".places b").allTextContents(), drawn);
  return drawn.join(" ");
}

// Worked by hand: see the example on `Chase`.
const LOOP = "2 EW WN 0";
const SAMPLE = readFileSync(inProject("examples/sample.in"));

test("the three moves of a step are shown one after another", () =>
  replay({ input: LOOP }, async (page) => {
    assert.equal(await places(page), "(1,1) (2,2)");
    for (const [expected, story] of [
      ["(1,2) (2,2)", /under Saya points east/],
      ["(2,2) (2,2)", /walks south/],
      ["(2,2) (1,2)", /under the treasure points north.*every mark turns/],
      ["(2,2) (1,2)", /the edge stops/],
    ]) {
      await page.click("#move");
      assert.equal(await places(page), expected);
      assert.match(await page.textContent(".story"), story);
    }
    assert.equal(await page.textContent("#spans"), "Loop from 1 to 5");
  }));

test("a mark turns E, W, S, N", () =>
  replay({ input: LOOP }, async (page) => {
    for (const angle of [0, 180, 90, 270, 0]) {
      const shown = await page.$eval(".marks .E", (mark) => parseFloat(getComputedStyle(mark).rotate));
      assert.equal(((shown % 360) + 360) % 360, angle);
      await page.click("#step");
    }
  }));

test("keys, the slider and the case picker move through the chases", () =>
  replay({ input: `5 EWSSE NNENN EENNE SWSEW NSNSW 1 E ${LOOP}` }, async (page) => {
    await page.keyboard.press("ArrowRight");
    assert.equal(await places(page), "(2,2) (5,4)");
    await page.keyboard.press("Shift+ArrowLeft");
    assert.equal(await places(page), "(2,2) (5,5)");
    await page.fill("#slider", "12");
    assert.equal(await places(page), "(3,1) (3,1)");
    assert.match(await page.textContent(".story"), /Get the treasure! At step 12\./);
    await page.keyboard.press("ArrowLeft");
    assert.equal(await page.textContent("#time"), "Time 11 of 12");
    await page.selectOption("#case", { index: 1 });
    assert.equal(await places(page), "(1,1) (1,1)");
    assert.match(await page.textContent(".story"), /At step 0\./);
  }));

test("it plays, pauses, and stops at the end", () =>
  replay({ input: SAMPLE }, async (page) => {
    await page.clock.install();
    await page.click("#play");
    await page.clock.runFor(2000);
    await page.click("#play");
    const paused = await page.textContent("#time");
    assert.match(paused, /^Time [1-9]/);
    await page.clock.runFor(5000);
    assert.equal(await page.textContent("#time"), paused);
    await page.selectOption("#speed", "10");
    await page.click("#play");
    await page.clock.runFor(5000);
    assert.equal(await page.textContent("#time"), "Time 12 of 12");
    assert.equal(await page.textContent("#play"), "Play");
  }));

test("a misread chase stands beside the true one, and fits a phone", () =>
  replay({ input: "3 NEE WWS WSW 0", rules: "manhattan", viewport: { width: 360, height: 740 } }, async (page) => {
    await page.click("#parts");
    assert.equal(await places(page), "(1,2) (2,2) (2,1) (2,2)");
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  }));

test("a file name stays text", () => {
  const name = "<!--<script><img src=x> &amp; \"{data}' 迷宫.in";
  return replay({ input: LOOP, name }, async (page) => {
    assert.equal(await page.textContent("#title"), name);
    assert.equal(await page.locator("img").count(), 0);
  });
});
