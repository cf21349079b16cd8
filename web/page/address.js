// What a link holds. Links are kept for ever, so a field may be added but never changed.

import { find } from "../../src/rules/trace/viewer/board.js";

/** @typedef {{ tab: string, maze: string[], rules: string, move: number }} Place */

export const TABS = ["watch", "solve", "mistake", "statement"];

export const SAMPLE_MAZE = (find("#watch").dataset.sample ?? "").split("-");

/** @type {() => Place} */
export const readAddress = () => {
  // A setting can hold a `+`, which is no space here.
  const fields = new URLSearchParams(location.hash.slice(1).replaceAll("+", "%2B"));
  return {
    tab: TABS.find((tab) => tab === fields.get("tab")) ?? TABS[0],
    maze: fields.get("maze")?.toUpperCase().split("-") ?? SAMPLE_MAZE,
    rules: fields.get("rules") || "statement",
    move: Number(fields.get("move")) || 0,
  };
};

/** @type {(place: Place) => string} */
export const addressOf = ({ tab, maze, rules, move }) =>
  `#tab=${tab}&maze=${encodeURIComponent(maze.join("-"))}&rules=${encodeURIComponent(rules)}&move=${move}`;
