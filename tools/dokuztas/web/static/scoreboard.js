// Names, clocks and the score, above the board. A plain game has none of them.

import { find, write } from "./dom.js";
import { capital, say } from "./texts.js";

export function showScoreboard(board) {
  const root = find("#scoreboard");
  root.hidden = !board;
  if (!board) return;
  const nameOf = (colour) => board[colour].name ?? capital(say(`colour.${colour}`));
  for (const colour of ["red", "black"]) {
    const [side, { time, running, low }] = [find(`.${colour}`, root), board[colour]];
    write(find("b", side), nameOf(colour));
    write(find("span", side), time);
    side.classList.toggle("running", running);
    side.classList.toggle("low", low);
  }
  const { series, match, event } = board;
  write(find(".score span", root), series?.score ?? "");
  const facts = [event, match && say(`match.${match}`), series && seriesText(series, nameOf)];
  write(find("p", root), facts.filter(Boolean).join(" · "));
}

function seriesText({ games, result }, nameOf) {
  if (!result) return say("series.of", { games });
  return result === "draw" ? say("series.drawn") : say("series.won", { name: nameOf(result) });
}
