// Tells a position in words. They are about the move that comes next, since that is what the board
// shows: the figure still on its cell, and the mark that it stands on.

import { COMPASS, apart, copyOf, find } from "./board.js";

/** @import { Cell, Play, Position } from "./board.js" */

/** @type {(cell: Cell) => string} */
const named = ([row, column]) => `(${row},${column})`;

/** @type {(position: Position, isTrue: boolean) => string} */
const sentence = ({ next, treasure }, isTrue) => {
  if (!next) return "";
  const { kind, from, move: [direction, to, tie] } = next;
  const way = direction && COMPASS[direction].name;
  if (kind === "walk") {
    const walk = way ? `walk ${way} to ${named(to)}` : `stay on ${named(to)}`;
    if (!isTrue) return `By these rules Saya will ${walk}${tie ? ", on a tie" : ""}.`;
    const order = tie ? " On this tie, her order is E, W, N, S." : "";
    return `Saya will ${walk}, to be nearest to the treasure at ${named(treasure)}.${order}`;
  }
  const [who, whom] = kind === "drift" ? ["Saya", "her"] : ["the treasure", "it"];
  if (apart(from, to) > 0) return `The mark under ${who} points ${way}, and will carry ${whom} to ${named(to)}.`;
  return `The mark under ${who} points ${way}, but ${isTrue ? "the edge" : "these rules"} will stop ${whom}.`;
};

export class Story {
  /**
   * @param {Play} play
   * @param {string} heading
   */
  constructor(play, heading) {
    this.play = play;
    this.root = copyOf("#story");
    Object.assign(find("h2", this.root), { textContent: heading, hidden: !heading });
    find(".answer", this.root).textContent = play.answer;
    find(".about", this.root).textContent = play.about.join(" ");
  }

  /** @param {Position} position */
  tell(position) {
    const { play, root } = this;
    find(".saya-cell", root).textContent = named(position.saya);
    find(".treasure-cell", root).textContent = named(position.treasure);
    find(".story", root).textContent = sentence(position, play.rules === "statement") || play.reason;
    root.classList.toggle("ended", !position.next);
  }
}
