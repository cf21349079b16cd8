// Drives dist/fairytale.html, which scripts/dist builds, from file://.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import puppeteer from "puppeteer-core";

import { PAGE, SCREENS, assertChinese, assertInView, assertSteadyLayout, fairytale, folder, inProject, mazeOf, onPath, open, places, saved, shows } from "./support.js";

const data = (path) => inProject(`tests/data/${path}`);
const text = (path) => readFileSync(path, "utf8");

/** The page must give the command's answer for the maze in its address. */
async function showsItsMaze(page) {
  const maze = await mazeOf(page);
  await page.waitForFunction((letters) => [...document.querySelectorAll(".marks path")].map((mark) => mark.classList[0]).join("") === letters, maze.join(""));
  assert.equal(await page.textContent(".answer"), fairytale(["solve"], `${maze.length} ${maze.join(" ")} 0`).split("\n")[1]);
}

test("it is small, opens with the sample playing, and has the statement", () =>
  open("", async (page) => {
    assert.ok(statSync(PAGE).size < 2_000_000);
    await shows(page, ".answer", "Get the treasure! At step 12.");
    await shows(page, "#time", "before move 2");
    await page.click("[data-tab=statement]");
    await shows(page, "#statement", "Saya notes the treasure's cell");
    assert.match(await page.innerText("#statement"), /\n2\nEW\nWN\n[^]*Impossible\. At step 5\.[^]*In the 2 × 2 maze of the samples/);
    await page.click("#statement summary");
    assert.match(await page.innerText("#statement details"), /wasm-bindgen[^]*Permission is hereby granted/);
    await shows(page, "#statement details", "WHATWG");
  }, { reducedMotion: "no-preference" }));

test("its answers are those of the answer files, in any form of input", () =>
  open("#tab=solve", async (page) => {
    const cases = ["sample", "tiny", "random", "long", "oversize"].map((name) => [`cases/${name}.in`, `cases/${name}.ans`]);
    const forms = ["ordinary", "warned"].flatMap((kind) => readdirSync(data(`inputs/${kind}`)).map((name) => `inputs/${kind}/${name}`));
    for (const [input, answers] of [...cases, ...forms.map((form) => [form, "inputs/expected.ans"])]) {
      await page.setInputFiles("#solve input[type=file]", data(input));
      await shows(page, "#solve .file-name", input.split("/").pop());
      await shows(page, "#solve-status", "solved");
      assert.equal(await page.inputValue("#answers"), text(data(answers)), input);
      assert.equal((await page.locator("#warnings li").count()) > 0, input.includes("warned"), input);
    }
    assert.equal(await saved(page, "#save-answers"), text(data("inputs/expected.ans")));
    await page.click("#copy-answers");
    await shows(page, "#solve-status", "copied");
    assert.equal(await page.evaluate(() => navigator.clipboard.readText()), text(data("inputs/expected.ans")));
  }, { permissions: ["clipboard-read", "clipboard-write"] }));

test("an error shows its place, and pasted text and file names stay text", () =>
  open("#tab=solve", async (page) => {
    await page.fill("#input", "<img src=x> 😀\n2\nEW\nWN\n2\nEE\nE<img>\n0");
    await shows(page, "#fault", "case 2, line 7, column 2");
    await page.click("#show-fault");
    assert.equal(await page.$eval("#input", (box) => box.value.slice(box.selectionStart - 1, box.selectionEnd)), "E<");
    assert.equal(await page.inputValue("#answers"), "Case 1:\nImpossible. At step 5.\n\n");

    const dataTransfer = await page.evaluateHandle(() => {
      const transfer = new DataTransfer();
      transfer.items.add(new File(["1 E 2 EW WN 0"], "<img src=x>迷宫.in"));
      return transfer;
    });
    await page.dispatchEvent("#input", "drop", { dataTransfer });
    await shows(page, "#solve-status", "2 cases solved.");
    assert.equal(await page.textContent("#solve .file-name"), "<img src=x>迷宫.in");
    assert.equal(await page.locator("img").count(), 0);
    await page.reload();
    await shows(page, "#solve-status", "2 cases solved.");
    await page.fill("#case-number", "2");
    await page.click("#watch-case button");
    await shows(page, ".answer", "Impossible. At step 5.");
  }));

test("a maze is changed by pointer, keyboard and order, and Back undoes it", () =>
  open("#maze=EE-WN", async (page) => {
    const floor = await page.locator(".floor").boundingBox();
    await page.mouse.click(floor.x + 0.7 * floor.width, floor.y + 0.3 * floor.height);
    assert.deepEqual(await mazeOf(page), ["EW", "WN"]);
    await shows(page, ".answer", "Impossible. At step 5.");

    await page.keyboard.press("Tab");
    for (const key of ["ArrowDown", "s", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
    assert.deepEqual(await mazeOf(page), ["EW", "SS"]);
    assert.equal(await page.textContent("#cell"), "Row 2, column 1: south");
    await showsItsMaze(page);

    await page.fill("#size", "9");
    await page.locator("#size").blur();
    assert.deepEqual(await mazeOf(page), ["EW", "SS"]);
    await page.selectOption("#verdict", "impossible");
    await page.fill("#last-step", "100");
    await page.click("#order .primary");
    await shows(page, ".answer", "Impossible. At step 100.");
    await showsItsMaze(page);

    assert.equal((await mazeOf(page)).length, 9);
    await page.goBack();
    assert.deepEqual(await mazeOf(page), ["EW", "SS"]);
    await showsItsMaze(page);
  }));

test("a long search shows its progress, leaves the page alive, and can be stopped", () =>
  open("#move=0", async (page) => {
    await page.locator(".board").waitFor();
    await page.fill("#size", "5");
    await page.selectOption("#verdict", "impossible");
    await page.fill("#last-step", "99");
    await page.click("#order .primary");
    await page.locator("#tools-status progress[value]").waitFor();
    await page.click("#step");
    assert.match(await page.textContent("#time"), /^Time 1/);
    await page.click("#tools-status button");
    assert.equal(await page.textContent("#tools-status"), "Stopped.");

    await page.fill("#size", "2");
    await page.click("#order .primary");
    await shows(page, "#tools-status", "No such maze exists");
  }));

test("a link restores the maze, the rules and the time", async () => {
  // Links are kept for ever. This one must go on meaning what it means now.
  await open("#tab=watch&maze=NEE-WWS-WSW&rules=manhattan%2Cloop-step%3D%2B1&move=6", async (page) => {
    await shows(page, "figcaption", "Wrong");
    assert.equal(await page.inputValue("#rules"), "manhattan,loop-step=+1");
    assert.equal(await places(page), "(1,2) (2,2) (2,1) (2,2)");
    await page.fill("#rules", "walk=E:stay");
    await page.keyboard.press("Enter");
    await shows(page, ".about", "stays where she is");
    await page.click("#step");
    const before = await places(page);
    await page.waitForURL(/move=3/);
    await page.reload();
    await shows(page, ".about", "stays where she is");
    assert.equal(await places(page), before);
    await page.fill("#rules", "nonsense");
    await page.keyboard.press("Enter");
    await shows(page, "#edit-status", "No mistake is named nonsense");
  });
  for (const hash of ["#maze=EX-EE", "#maze=EE-E", "#maze=", "#maze=X&rules=<img src=x>"]) {
    await open(hash, async (page) => {
      await shows(page, "#watch-status", "This link cannot be shown");
      assert.equal(await page.textContent(".answer"), "Get the treasure! At step 12.");
      assert.equal(await page.locator("img").count(), 0);
    });
  }
});

test("its findings are the command's", () =>
  open("#tab=mistake", async (page) => {
    const input = await saved(page, "#get-suite");
    assert.ok(input === fairytale(["generate", "--suite"]));
    const contestant = join(folder, "contestant");
    execFileSync("rustc", ["-O", "--edition", "2024", inProject("tests/fixtures/contestant.rs"), "-o", contestant]);

    for (const [fault, boards] of [["", 0], ["keeps-clock", 1], ["misspells", 1], ["decimal-key", 2], ["never-east", 2]]) {
      const buffer = Buffer.from(`\ufeff${execFileSync(contestant, [fault], { input })}`, "utf16le");
      const report = JSON.parse(fairytale(["check", "--format", "json", "--got", "-"], buffer));
      await page.setInputFiles("#mistake input[type=file]", { name: `${fault}.txt`, mimeType: "text/plain", buffer });
      await shows(page, "#mistake .file-name", `${fault}.txt`);
      await shows(page, "#verdict-name", report.verdict);
      assert.deepEqual(await page.locator("#findings .text").allTextContents(), report.findings.map((finding) => finding.text.replaceAll("`", "")));
      await page.waitForFunction((count) => document.querySelectorAll("#failing-stage .board").length === count, boards);
    }
    await page.reload();
    await shows(page, "#failing-stage .story", "By these rules Saya will stay");
    assert.doesNotMatch(await page.innerText("#mistake"), /`|walk=/);
    await page.click("#edit-failing");
    await shows(page, "#stage .about", "stays where she is");
    await page.goBack();
    await shows(page, "#findings", "stays where she is");
  }));

test("each tab works in Chinese", () =>
  open("#move=0", async (page) => {
    await shows(page, ".story", "脚下的标记指向东");
    await page.fill("#size", "2");
    await page.fill("#last-step", "50");
    await page.click("#order .primary");
    await shows(page, "#tools-status", "不存在这样的迷宫");
    await page.fill("#rules", "manhattan");
    await page.keyboard.press("Enter");
    await shows(page, ".about", "曼哈顿距离");
    await assertChinese(page);

    await page.click("[data-tab=solve]");
    await page.fill("#input", "样例\n1\nE\n2\nEX");
    await shows(page, "#fault", "第 2 组数据，第 5 行第 2 列");
    await shows(page, "#warnings", "跳过了标题");
    await assertChinese(page);

    await page.click("[data-tab=mistake]");
    const buffer = Buffer.from(fairytale(["solve", "--rules", "ties=NEWS"], await saved(page, "#get-suite")));
    await page.setInputFiles("#mistake input[type=file]", { name: "out.txt", mimeType: "text/plain", buffer });
    await shows(page, "#failing-stage figcaption", "错误");
    const { findings } = JSON.parse(fairytale(["check", "--format", "json", "--language", "zh", "--got", "-"], buffer));
    assert.deepEqual(await page.locator("#findings .text").allTextContents(), findings.map((finding) => finding.text));
    assert.match(await page.textContent("#exhibit span:nth-child(3)"), /^你的输出\nCase \d+:\n/);
    await assertChinese(page);

    await page.click("[data-tab=statement]");
    await shows(page, "#statement [data-only=zh]", "记下宝藏所在的格子");
    await assertChinese(page);
  }, { locale: "zh-CN" }));

test("the switch changes all that is shown, loses nothing, and is remembered", () =>
  open("#tab=solve", async (page) => {
    await page.fill("#input", "2 EW WN");
    await shows(page, "#solve-status", "1 case solved.");
    await page.click("#language");
    await assertChinese(page);
    assert.equal(await page.inputValue("#input"), "2 EW WN");
    await page.reload();
    await shows(page, "#solve-status", "已求解 1 组数据");
    await page.click("#language");
    assert.equal(await page.getAttribute("html", "lang"), "en");
    assert.doesNotMatch(await page.innerText("main"), /\p{Script=Han}/u);
  }));

for (const viewport of SCREENS) {
  test(`every part fits ${viewport.width}×${viewport.height}`, async () => {
    for (const [rules, locale] of [["statement", "en"], ["vertical-first", "en"], ["vertical-first", "zh-CN"]]) {
      await open(`#rules=${rules}`, async (page) => {
        await page.locator(".board").first().waitFor();
        await assertSteadyLayout(page);
        for (const tab of ["solve", "mistake", "statement"]) {
          await page.click(`[data-tab=${tab}]`);
          await assertInView(page);
        }
      }, { viewport, locale });
    }
  });
}

test("it plays and solves in Firefox", async () => {
  const firefox = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX ?? onPath("firefox-esr") });
  try {
    const page = await firefox.newPage();
    await page.goto(`${pathToFileURL(PAGE).href}#maze=EW-WN`);
    await page.waitForFunction(() => document.querySelector(".answer")?.textContent === "Impossible. At step 5.");
    await page.click("#step");
    assert.equal(await page.$eval(".treasure-cell", (cell) => cell.textContent), "(1,2)");
    await page.click("[data-tab=solve]");
    await page.click("#use-sample");
    await page.waitForFunction((right) => document.querySelector("#answers").value === right, {}, text(data("cases/sample.ans")));
  } finally {
    await firefox.close();
  }
});
