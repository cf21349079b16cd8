// Opens the pages that `trace` writes, and so tests the viewer.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { SCREENS, angleOf, assertChinese, assertSteadyLayout, fairytale, folder, inProject, places, visit } from "./support.js";

function replay({ input, name = "maze.in", rules = "statement", ...options }, steps) {
  const [source, html] = [join(folder, name), join(folder, "page.html")];
  writeFileSync(source, input);
  writeFileSync(html, fairytale(["trace", source, "--format", "html", "--rules", rules]));
  return visit(html, options, steps);
}

// Worked by hand: see the example on `Chase`.
const LOOP = "2 EW WN 0";
const SAMPLE = readFileSync(inProject("examples/sample.in"));

test("the three moves of a step are told before each is made", () =>
  replay({ input: LOOP }, async (page) => {
    for (const [expected, story] of [
      ["(1,1) (2,2)", /under Saya points east/],
      ["(1,2) (2,2)", /walk south.*nearest to the treasure at \(2,2\)/],
      ["(2,2) (2,2)", /under the treasure points north/],
      ["(2,2) (1,2)", /the edge will stop her/],
    ]) {
      assert.equal(await places(page), expected);
      assert.match(await page.textContent(".story"), story);
      await page.click("#move");
    }
    assert.match(await page.textContent("#words"), /A step is three moves/);
  }));

for (const rules of ["statement", "walks-before-drift", "ahead=treasure:1", "unturned=E,turn=WSNN"]) {
  test(`words and picture agree at every position, by ${rules}`, () =>
    replay({ input: SAMPLE, rules }, async (page) => {
      let drifts = 0;
      for (let position = 0; position < 37; position++) {
        const cells = (await places(page)).match(/\d+/g).map(Number);
        const told = (await page.textContent(".story")).match(/under (Saya|the treasure) points (\w+)/);
        if (told) {
          const [row, column] = cells.slice(told[1] === "Saya" ? 0 : 2);
          const mark = page.locator(".marks path").nth(5 * (row - 1) + column - 1);
          assert.equal(["east", "south", "west", "north"][(await angleOf(mark)) / 90], told[2], `position ${position}`);
          drifts++;
        }
        await page.keyboard.press("Shift+ArrowRight");
      }
      assert.ok(drifts >= 4);
    }));
}

test("both times of a loop can be clicked", () =>
  replay({ input: LOOP }, async (page) => {
    for (const [label, time] of [["to 5", /^Time 5/], ["from 1", /^Time 1/]]) {
      await page.getByRole("button", { name: label }).click();
      assert.match(await page.textContent("#time"), time);
      assert.equal(await places(page), "(2,2) (1,2)");
    }
  }));

test("a mark turns E, W, S, N", () =>
  replay({ input: LOOP }, async (page) => {
    for (const angle of [0, 180, 90, 270, 0]) {
      assert.equal(await angleOf(page.locator(".marks .E")), angle);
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
    assert.match(await page.textContent(".story"), /both on \(3,1\)/);
    await page.keyboard.press("ArrowLeft");
    assert.match(await page.textContent("#time"), /^Time 11 of 12/);
    await page.selectOption("#case", { index: 1 });
    assert.equal(await places(page), "(1,1) (1,1)");
    assert.match(await page.textContent(".answer"), /At step 0\./);
  }));

test("it plays, pauses, and stops at the end", () =>
  replay({ input: SAMPLE }, async (page) => {
    await page.clock.install();
    await page.click("#play");
    await page.clock.runFor(3000);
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

test("after a control is used, arrows still step and Space still plays", () =>
  replay({ input: `1 E ${LOOP}` }, async (page) => {
    for (const [control, value] of [["#case", { index: 1 }], ["#speed", "0.5"]]) {
      await page.focus(control);
      const [chosen] = await page.selectOption(control, value);
      await page.keyboard.press("ArrowRight");
      assert.equal(await page.inputValue(control), chosen);
    }
    await page.click("#step");
    assert.match(await page.textContent("#time"), /^Time 3/);
    await page.keyboard.press(" ");
    assert.equal(await page.textContent("#play"), "Pause");
  }));

test("a list or a box that has the focus keeps Space and End", () =>
  replay({ input: `${LOOP} 1 E 1 W` }, async (page) => {
    for (const control of ["#speed", "#words"]) {
      await page.focus(control);
      for (const key of ["End", " ", "Escape"]) await page.keyboard.press(key);
      assert.deepEqual([await page.textContent("#time"), await page.textContent("#play")], ["Time 0 of 5, before move 1", "Play"]);
    }
    assert.equal(await page.inputValue("#speed"), "10");
  }));

test("a loop that is reported early is drawn until it is found", () =>
  replay({ input: LOOP, rules: "loop-one-early" }, async (page) => {
    assert.match(await page.textContent("#comparison"), /from step 4: .* at time 5, and report step 4/);
    await page.keyboard.press("End");
    assert.equal(await page.textContent("#time"), "Time 5 of 5");
    assert.equal(await places(page), "(2,2) (1,2) (2,2) (1,2)");
    assert.deepEqual(await page.locator(".answer").allTextContents(), ["Impossible. At step 4.", "Impossible. At step 5."]);
    assert.deepEqual(await page.locator("figcaption").allTextContents(), ["Wrong", "Right"]);
  }));

test("the comparison names the clock's time, and a board that has stopped says when", async () => {
  for (const rules of ["manhattan", "no-catch-at-start,must-move", "catches-mid-step", "loop-ignores-time", "walks-before-drift"]) {
    await replay({ input: "3 NEE WWS WSW 0 ", rules }, async (page) => {
      if (await page.isVisible("#parts")) await page.click("#parts");
      else return assert.match(await page.textContent("#comparison"), /the same/);
      const [, time] = [...(await page.textContent("#comparison")).matchAll(/(?:from step|cause is .* at time) (\d+)/g)].pop();
      assert.match(await page.textContent("#time"), new RegExp(`^Time ${time} `), rules);
      await page.keyboard.press("End");
      if (rules === "manhattan") assert.deepEqual(await page.locator("figcaption").allTextContents(), ["Wrong", "Right, ended at 3"]);
    });
  }
});

test("a meeting in the middle of a step is said to be no catch", () =>
  replay({ input: LOOP }, async (page) => {
    for (const isMeeting of [false, false, true, false]) {
      assert.equal((await page.textContent(".story")).includes("a catch counts only after the whole step"), isMeeting);
      await page.click("#move");
    }
  }));

test("an edge is called the edge, whatever else is misread", () =>
  replay({ input: LOOP, rules: "loop-one-early", hash: "#move=3" }, async (page) => {
    assert.match(await page.textContent(".story"), /the edge will stop her/);
  }));

test("Back brings back the case and the time", () =>
  replay({ input: `1 E 1 W ${LOOP}` }, async (page) => {
    await page.selectOption("#case", { index: 2 });
    await page.click("#step");
    await page.goto("about:blank");
    await page.goBack();
    assert.match(await page.inputValue("#case"), /^Case 3/);
    assert.equal(await places(page), "(2,2) (1,2)");
  }));

test("the move that differs is shown before it is made, with both rules", () =>
  replay({ input: "3 NEE WWS WSW 0", rules: "manhattan" }, async (page) => {
    assert.match(await page.inputValue("#case"), /Right: Get the treasure! At step 3\. · Wrong: .* step 7/);
    await page.click("#parts");
    // From (1,1) toward (3,2), east and south tie in rows plus columns; in a line, south is nearer.
    assert.equal(await places(page), "(1,1) (3,2) (1,1) (3,2)");
    const [misread, right] = await page.locator("#stories section").allTextContents();
    assert.match(misread, /walk east[^]*rows plus columns/);
    assert.match(right, /walk south[^]*straight line/);
  }));

for (const viewport of SCREENS) {
  for (const rules of ["statement", "manhattan,loop-one-early"]) {
    test(`nothing is covered or moves at ${viewport.width}×${viewport.height}, by ${rules}`, () =>
      replay({ input: "3 NEE WWS WSW 0", rules, viewport }, assertSteadyLayout));
  }
}

test("the times of both loops fit a narrow screen", () =>
  replay({ input: fairytale(["generate", "--size", "8", "--verdict", "impossible", "--step", "100", "--seed", "1"]), rules: "loop-one-early", viewport: SCREENS[1] }, async (page) => {
    assert.equal(await page.locator("#moments button").count(), 5);
    await assertSteadyLayout(page);
  }));

test("arrows can be read at size 30, and neither figure hides the other", async () => {
  const input = fairytale(["generate", "--size", "30", "--seed", "1"]);
  await replay({ input, viewport: SCREENS[2] }, async (page) => {
    const { width, height } = await page.locator(".marks path").nth(100).boundingBox();
    assert.ok(Math.max(width, height) >= 9, `${width}×${height}`);
  });
  await replay({ input: "1 E 0" }, async (page) => {
    const [saya, treasure] = [await page.locator(".figure.saya").boundingBox(), await page.locator(".figure.treasure").boundingBox()];
    const floor = await page.locator(".floor").boundingBox();
    assert.ok(saya.x + saya.width < treasure.x);
    assert.ok(treasure.y > floor.y + floor.height / 2 && treasure.x + treasure.width < floor.x + floor.width);
  });
});

test("it follows the browser's language, and its switch keeps the position", () =>
  replay({ input: "3 NEE WWS WSW 0", rules: "manhattan", locale: "zh-CN" }, async (page) => {
    await page.click("#parts");
    const before = await places(page);
    await assertChinese(page);
    await page.click("#language");
    assert.match(await page.textContent("#stories"), /walk east[^]*rows plus columns/);
    assert.match(await page.inputValue("#case"), /^Case 1/);
    assert.equal(await places(page), before);
  }));

test("a file name stays text", () => {
  const name = "<!--<script><img src=x> &amp; \"{data}' 迷宫.in";
  return replay({ input: LOOP, name }, async (page) => {
    assert.equal(await page.textContent("#title"), name);
    assert.equal(await page.locator("img").count(), 0);
  });
});
