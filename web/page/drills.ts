// The order form's buttons for times tables and sums.

import { guarded } from "./dialogs";
import { create, element } from "./dom";
import { say } from "./words";

/** Times tables, or else sums within a number. */
export interface Drill {
  times: number[];
  within: number;
}

export const noDrill: Drill = { times: [], within: 0 };

const tablesOffered = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
const sumsOffered = [5, 10, 20, 100];

function toggleTable({ times }: Drill, table: number): Drill {
  const others = times.filter((other) => other !== table);
  return { ...noDrill, times: times.includes(table) ? others : [...times, table] };
}

const toggleSums = ({ within }: Drill, most: number): Drill => (within === most ? noDrill : { ...noDrill, within: most });

export function showDrill(drill?: Drill): void {
  for (const button of element("order-times").querySelectorAll("button")) {
    button.ariaPressed = String(drill?.times.includes(Number(button.value)) ?? false);
  }
  for (const button of element("order-sums").querySelectorAll("button")) {
    button.ariaPressed = String(drill?.within === Number(button.value));
  }
}

/** Pressing a button again takes its table or its sums away. */
export function setUpDrills(pick: (change: (old: Drill) => Drill) => Promise<void>): void {
  const buttonOf = (number: number, ariaLabel: string, toggle: (old: Drill, number: number) => Drill) => {
    const onclick = guarded(async (event: MouseEvent) => {
      const isSecondOfTwo = event.detail > 1;
      if (!isSecondOfTwo) await pick((old) => toggle(old, number));
    });
    return create("button", { type: "button", value: String(number), ariaLabel, onclick }, String(number));
  };
  element("order-times").append(...tablesOffered.map((table) => buttonOf(table, say("lesson.times_table", table), toggleTable)));
  element("order-sums").append(...sumsOffered.map((most) => buttonOf(most, say("page.sums_within", most), toggleSums)));
}
