// The review lesson: a chart, and a screen for each mistake. The one viewer goes to the screen in view.

import { copyOf, find } from "../../../rules/trace/viewer/board.js";
import { NOTHING, both, put } from "../../../rules/trace/viewer/language.js";
import { Viewer } from "../../../rules/trace/viewer/viewer.js";

/**
 * @import { Words } from "../../../rules/trace/viewer/language.js"
 * @import { Case } from "../../../rules/trace/viewer/viewer.js"
 * @typedef {{ columns: string[][], key: string }} Shown
 * @typedef {{ more: Words, rule: Words, fix: Words, chase: { cases: Case[] } | null, exhibit: Shown[] | null }} Lesson
 * @typedef {{ title: Words, students: string[], isVague: boolean, lesson: Lesson | null }} Topic
 */

/** @type {{ passed: Words, topics: Topic[] }} */
const { passed, topics } = JSON.parse(find("#data").textContent ?? "");
const viewer = new Viewer(() => {});
const most = Math.max(...topics.map(({ students }) => students.length));

/** @type {(topic: Topic, id: string) => HTMLElement} */
const bar = ({ title, students, isVague }, id) => {
  const root = Object.assign(copyOf("#bar"), { href: `#${id}`, className: isVague ? "vague" : "" });
  put(find(".label", root), title);
  find("i", root).style.width = `${(85 * students.length) / most}%`;
  find("b", root).textContent = String(students.length);
  return root;
};

/** @type {(exhibit: Shown[]) => HTMLElement[]} */
const columns = (exhibit) =>
  [0, 1, 2].map((at) => {
    const [en, zh] = exhibit.map(({ columns, key }) => [...columns[at], at ? "" : key].join("\n"));
    return put(Object.assign(document.createElement("pre"), { className: "verbatim" }), both(en, zh));
  });

/** @type {(topic: Topic, id: string) => HTMLElement} */
const topicScreen = ({ title, students, lesson }, id) => {
  const [root, count] = [Object.assign(copyOf("#topic"), { id }), students.length];
  put(find("h2", root), title);
  put(find("summary", root), both(`${count} student${count === 1 ? "" : "s"}: who?`, `${count} 名学生：是谁？`));
  find(".names", root).textContent = students.join(" · ");
  put(find(".more", root), lesson?.more ?? NOTHING);
  for (const [name, words] of Object.entries({ rule: lesson?.rule, fix: lesson?.fix })) {
    const row = put(find(`.${name}`, root), words ?? NOTHING);
    if (!words?.en) for (const part of [row.previousElementSibling, row]) part?.remove();
  }
  const [stage, chase] = [find(".stage", root), lesson?.chase?.cases[0]];
  if (lesson?.exhibit) stage.append(...columns(lesson.exhibit));
  /** @type {IntersectionObserverCallback} */
  const onSeen = (entries) => {
    if (!entries[entries.length - 1].isIntersecting || stage.contains(viewer.root)) return;
    if (!chase) return viewer.setPlaying(false);
    stage.append(viewer.root);
    viewer.open(chase, 0);
  };
  new IntersectionObserver(onSeen, { rootMargin: "-49% 0px" }).observe(root);
  return root;
};

put(find("#passed"), passed);
find("#legend").hidden = topics.length === 0;
topics.forEach((topic, at) => {
  find("#chart").append(bar(topic, `mistake-${at + 1}`));
  document.body.append(topicScreen(topic, `mistake-${at + 1}`));
});
