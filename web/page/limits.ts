// Gives the fields of the forms the library's limits.

import { input } from "./dom";
import { limits, usualSeconds } from "./protocol";

const highest = {
  "make-seats": limits.mostPlayers,
  "order-seats": limits.mostPlayers,
  "order-tables": limits.mostTables,
  "order-size": limits.mostCells,
  "board-size": limits.mostCells,
  "board-columns": limits.mostCells,
};

export function limitFields(): void {
  for (const [id, most] of Object.entries(highest)) input(id).max = String(most);
  input("order-size").min = String(limits.leastLessonCells);
  input("board-seconds").placeholder = String(usualSeconds);
}
