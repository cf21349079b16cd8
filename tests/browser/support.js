// What the browser tests share. FAIRYTALE, CHROMIUM and FIREFOX name other programs than the defaults.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

export const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const onPath = (name) => execFileSync("which", [name], { encoding: "utf8" }).trim();
export const folder = mkdtempSync(join(tmpdir(), "fairytale-browser-"));

/** The command's standard output, whatever its exit code. */
export const fairytale = (words, input) =>
  spawnSync(process.env.FAIRYTALE ?? inProject("target/debug/fairytale"), words, { input, encoding: "utf8", maxBuffer: 1 << 28 }).stdout;

export const SCREENS = [[844, 340], [360, 500], [1366, 657]].map(([width, height]) => ({ width, height }));

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? onPath("chromium"),
  args: ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"],
});
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/** Runs `steps` on a page, which must log no error and ask for nothing. */
export async function visit(path, { hash = "", ...options }, steps) {
  const [page, url] = [await browser.newPage({ reducedMotion: "reduce", locale: "en", ...options }), pathToFileURL(path).href];
  const [errors, requests] = [[], []];
  page.on("console", (message) => errors.push(message.text()));
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(url + hash);
  await steps(page);
  assert.deepEqual(errors, []);
  assert.deepEqual(requests.filter((request) => !request.startsWith("blob:") && request !== url), []);
  await page.close();
}

/** No English is shown or read out, but for answers, code and names. */
export async function assertChinese(page) {
  assert.equal(await page.getAttribute("html", "lang"), "zh-CN");
  const words = await page.evaluate(() => {
    const labels = [...document.querySelectorAll("[aria-label], [placeholder], option")].map((part) => part.ariaLabel ?? part.placeholder ?? part.text);
    return [document.body.innerText, ...labels].join("\n");
  });
  const own = words.replace(/Get the treasure!|At step|Not sure|Fairy tale|Case \w+:|\w+([-.=]\w+)+|(python|java) \w+/g, "");
  const names = /^(fairytale|check|Page|Down|Saya|Impossible|Shift|Home|End|Windows|PowerShell|cmd|Linux|macOS|Python|Java|mod|solution|published|manhattan)$/;
  assert.deepEqual(own.match(/[A-Za-z]?[a-z]{3,}[A-Za-z]*/g).filter((word) => !names.test(word)), []);
}

/** At each position: all of the viewer is on the screen, nothing overlaps, and no button has moved. */
export async function assertSteadyLayout(page) {
  const measure = () =>
    page.evaluate(() => {
      const box = (element) => element.getBoundingClientRect().toJSON();
      const all = (selector) => [...document.querySelectorAll(selector)].map(box);
      const [[controls], [words]] = [all("#controls"), all("#words")];
      const overlap = (a, b) => a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
      const isSeen = (part) => part.top >= 0 && part.bottom <= innerHeight && part.right <= innerWidth;
      const faults = {
        offScreen: ![controls, ...all(".floor")].every(isSeen),
        covered: all(".floor").some((floor) => overlap(floor, controls) || overlap(floor, words)) || overlap(words, controls),
        endingCut: all(".answer").some((answer) => answer.bottom > words.bottom),
        labelCut: [...document.querySelectorAll("#moments, .clock, figcaption, .buttons button")].some((part) => part.scrollWidth > part.clientWidth + 1),
        tooWide: document.documentElement.scrollWidth > innerWidth,
      };
      return { faults: Object.keys(faults).filter((name) => faults[name]), places: all(".buttons button, .floor") };
    });
  const { places } = await measure();
  for (let position = 0; position < 16; position++) {
    assert.deepEqual(await measure(), { faults: [], places });
    await page.keyboard.press(position < 14 ? "Shift+ArrowRight" : "End");
  }
}

/** Each part is shown whole on the screen, with no scrolling by the test, and nothing scrolls sideways. */
export async function assertInView(page, ...selectors) {
  for (const selector of selectors) await page.locator(selector).first().waitFor();
  const faults = await page.evaluate((selectors) => {
    const isSeen = (part) => {
      const { top, bottom, left, right } = part.getBoundingClientRect();
      const isOnTop = (y) => part.contains(document.elementFromPoint((left + right) / 2, y));
      return left >= 0 && right <= innerWidth && isOnTop(top + 2) && isOnTop(bottom - 2);
    };
    const sideways = [...document.querySelectorAll("html, main > section, pre, dd, #tools")].filter((part) => part.scrollWidth > part.clientWidth);
    const unseen = selectors.filter((selector) => ![...document.querySelectorAll(selector)].every(isSeen));
    return [...unseen, ...sideways.map((part) => `${part.id || part.tagName} scrolls sideways`)];
  }, selectors);
  assert.deepEqual(faults, []);
}

export const PAGE = inProject("dist/fairytale.html");
export const open = (hash, steps, options) => visit(PAGE, { hash, ...options }, steps);
export const shows = (page, selector, hasText) => page.locator(selector, { hasText }).first().waitFor();
export const mazeOf = (page) => page.evaluate(() => new URLSearchParams(location.hash.slice(1)).get("maze").split("-"));

export async function saved(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.click(button)]);
  return readFileSync(await download.path(), "utf8");
}

/** With the real clipboard and keys. The page needs the permission `clipboard-write`. */
export async function paste(page, selector, text) {
  await page.click(selector);
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("Control+v");
}

/** In degrees from east, as it is drawn. */
export const angleOf = (mark) =>
  mark.evaluate((path) => {
    const { a, b } = path.getScreenCTM();
    return (Math.round((Math.atan2(b, a) * 180) / Math.PI) + 360) % 360;
  });

/** The cells over which the figures are drawn, which the captions must name too. */
export async function places(page) {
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
