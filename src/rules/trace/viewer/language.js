// English or Chinese. An element keeps both its wordings, so a switch needs nothing drawn again.
//
// In the markup, English stands in its place and Chinese beside it: in `data-zh`, `data-zh-label` or
// `data-zh-hint`. Text with markup inside is written twice, each with its `data-only`.

/**
 * @typedef {{ en: string, zh: string }} Words
 * @typedef {"" | "Label" | "Hint" | "Value"} Slot
 */

const KEY = "fairytale-language";

/** The attribute that each slot fills. The first is the element's own text. */
const ATTRIBUTES = { "": "", Label: "aria-label", Hint: "placeholder", Value: "aria-valuetext" };

/** @type {() => keyof Words} */
const firstLanguage = () => {
  let wanted = navigator.language;
  try {
    wanted = localStorage.getItem(KEY) ?? wanted;
  } catch {
    // The browser keeps nothing for this page.
  }
  return wanted.startsWith("zh") ? "zh" : "en";
};

let language = firstLanguage();

/** @type {(en: string, zh: string) => Words} */
export const both = (en, zh) => ({ en, zh });

/** For what has no language, such as a name. @type {(text: string) => Words} */
export const plain = (text) => both(text, text);

export const NOTHING = plain("");

/** @type {(...parts: Words[]) => Words} */
export const joined = (...parts) => both(parts.map(({ en }) => en).join(""), parts.map(({ zh }) => zh).join(""));

/** The library sets code between backticks. @type {(text: string, at: number) => Node | string} */
const codeOrText = (text, at) => (at % 2 ? Object.assign(document.createElement("code"), { textContent: text }) : text);

/** @type {(element: HTMLElement) => void} */
const reword = (element) => {
  for (const [slot, attribute] of Object.entries(ATTRIBUTES)) {
    if (element.dataset[`zh${slot}`] === undefined) continue;
    element.dataset[`en${slot}`] ??= (attribute ? element.getAttribute(attribute) : element.textContent) ?? "";
    const text = element.dataset[language + slot] ?? "";
    if (attribute) element.setAttribute(attribute, text);
    else if (element.classList.contains("verbatim")) element.textContent = text;
    else element.replaceChildren(...text.split(/`([^`]+)`/).map(codeOrText));
  }
};

/** @type {<T extends HTMLElement>(element: T, words: Words, slot?: Slot) => T} */
export const put = (element, { en, zh }, slot = "") => {
  Object.assign(element.dataset, { [`en${slot}`]: en, [`zh${slot}`]: zh });
  reword(element);
  return element;
};

/** @type {(root: ParentNode) => void} */
export const translate = (root) => {
  for (const element of root.querySelectorAll("[data-zh], [data-zh-label], [data-zh-hint], [data-zh-value]")) {
    reword(/** @type {HTMLElement} */ (element));
  }
};

/** Words the page, and lets `button` switch it. @param {HTMLElement} button */
export function offerLanguages(button) {
  const show = () => {
    [document.documentElement.lang, button.lang] = language === "zh" ? ["zh-CN", "en"] : ["en", "zh-CN"];
    translate(document);
  };
  button.addEventListener("click", () => {
    language = language === "zh" ? "en" : "zh";
    show();
    try {
      localStorage.setItem(KEY, language);
    } catch {
      // The choice then holds until the page is closed.
    }
  });
  show();
}
