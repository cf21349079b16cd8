// Tells a position in words. They are about the move that comes next, since that is what the board
// shows: the figure still on its cell, and the mark that it stands on.

import { COMPASS, MOVES_PER_STEP, apart, copyOf, find } from "./board.js";
import { NOTHING, both, joined, put } from "./language.js";

/**
 * @import { Cell, Play, Position } from "./board.js"
 * @import { Words } from "./language.js"
 */

/** @type {(cell: Cell) => string} */
const named = ([row, column]) => `(${row},${column})`;

/** @type {(position: Position, play: Play) => Words} */
const meeting = ({ made, saya, treasure }, { rules, moves }) => {
  // Mistaken rules may take just this for a catch, and end with the step.
  const mayCount = rules !== "statement" && moves.length - made < MOVES_PER_STEP;
  if (apart(saya, treasure) > 0 || made % MOVES_PER_STEP === 0 || mayCount) return NOTHING;
  return both("They meet, but a catch counts only after the whole step. ", "两者相遇了，但整步走完时还在一起才算抓到。");
};

/** @type {(position: Position, play: Play) => Words} */
const sentence = ({ next, treasure }, { rules, rows, reason }) => {
  if (!next) return reason;
  const { kind, from, move: [direction, to, tie] } = next;
  const [way, cell, aim] = [direction ? COMPASS[direction].name : NOTHING, named(to), named(treasure)];
  if (kind === "walk") {
    const walk = direction ? both(`walk ${way.en} to ${cell}`, `向${way.zh}走到 ${cell}`) : both(`stay on ${cell}`, `留在 ${cell}`);
    if (rules !== "statement") {
      const why = tie ? both(", on a tie", "（有几种走法同样近）") : NOTHING;
      return both(`By these rules Saya will ${walk.en}${why.en}.`, `按这套规则，Saya 将${walk.zh}${why.zh}。`);
    }
    const order = tie ? both(" On this tie, her order is E, W, N, S.", "同样近时，她的顺序是东、西、北、南。") : NOTHING;
    return joined(both(`Saya will ${walk.en}, to be nearest to the treasure at ${aim}.`, `Saya 将${walk.zh}，这样离 ${aim} 的宝藏最近。`), order);
  }
  const [who, whom] = kind === "drift" ? [both("Saya", "Saya "), both("her", "她")] : [both("the treasure", "宝藏"), both("it", "它")];
  const mark = both(`The mark under ${who.en} points ${way.en}, `, `${who.zh}脚下的标记指向${way.zh}，`);
  if (apart(from, to) > 0) return joined(mark, both(`and will carry ${whom.en} to ${cell}.`, `会把${whom.zh}带到 ${cell}。`));
  const isInside = (/** @type {number} */ line) => line >= 1 && line <= rows.length;
  const wouldLeave = direction && from.every(isInside) && !from.every((line, at) => isInside(line + COMPASS[direction].by[at]));
  const stopper = wouldLeave ? both("the edge", "边界") : both("these rules", "这套规则");
  return joined(mark, both(`but ${stopper.en} will stop ${whom.en}.`, `但${stopper.zh}会挡住${whom.zh}。`));
};

export class Story {
  /**
   * @param {Play} play
   * @param {Words} heading
   */
  constructor(play, heading) {
    this.play = play;
    this.root = copyOf("#story");
    put(find("h2", this.root), heading).hidden = heading === NOTHING;
    find(".answer", this.root).textContent = play.answer;
    put(find(".about", this.root), play.about);
  }

  /** @param {Position} position */
  tell(position) {
    const { play, root } = this;
    find(".saya-cell", root).textContent = named(position.saya);
    find(".treasure-cell", root).textContent = named(position.treasure);
    put(find(".story", root), joined(meeting(position, play), sentence(position, play)));
    root.classList.toggle("ended", !position.next);
  }
}
