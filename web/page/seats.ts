// A row of a form for one player, and the dialog that picks their token.

import { guarded, show } from "./dialogs";
import { create, element, withNames } from "./dom";
import type { Look, Menu, Seat } from "./protocol";
import { badge } from "./tokens";
import { say } from "./words";

export const seatFor = (Name: string, Colour = ""): Seat => ({
  Name,
  Colour,
  Computer: false,
  Easy: false,
  Symbol: "",
  Animal: "",
});

/** With none free, the engine makes one up. */
export const freeColour = (menu: Menu, seats: Seat[]): string =>
  menu.Colours.find((colour) => !seats.some((seat) => seat.Colour === colour.Value))?.Value ?? "";

export class SeatRow {
  readonly root = element<HTMLTemplateElement>("seat-form").content.firstElementChild?.cloneNode(true) as HTMLElement;
  readonly name = this.part<HTMLInputElement>("[name=player]");
  readonly headStart = this.part<HTMLInputElement>("[name=head-start]");
  readonly remove = this.part(".remove");
  private readonly computer = this.part<HTMLInputElement>("[name=computer]");
  private readonly level = this.part<HTMLSelectElement>("[name=level]");
  private readonly token = this.part(".pick");
  private looks: Pick<Seat, "Colour" | "Animal">;

  constructor(seat: Seat, menu: Menu, others: () => Seat[]) {
    this.looks = { Colour: seat.Colour, Animal: seat.Animal };
    this.name.value = seat.Name;
    this.computer.checked = seat.Computer;
    this.level.value = seat.Easy ? "easy" : "hard";
    this.name.oninput = () => this.showToken();
    this.token.onclick = guarded(async () => {
      this.looks = await pickToken(this.seat, menu, others());
      this.showToken();
    });
    this.showToken();
  }

  /** Its symbol is for the engine to give. */
  get seat(): Seat {
    const Computer = this.computer.checked;
    return { ...seatFor(this.name.value), ...this.looks, Computer, Easy: Computer && this.level.value === "easy" };
  }

  private part<T extends HTMLElement = HTMLElement>(selector: string): T {
    return this.root.querySelector(selector) as T;
  }

  private showToken(): void {
    this.token.replaceChildren(badge({ ...this.looks, Symbol: say("page.some_letter") }));
    this.token.ariaLabel = say("page.token_of", this.name.value);
  }
}

async function pickToken(seat: Seat, menu: Menu, others: Seat[]): Promise<Pick<Seat, "Colour" | "Animal">> {
  const picked = { Colour: seat.Colour, Animal: seat.Animal };
  const choiceOf = (part: keyof typeof picked, look: Look) => {
    const isTaken = look.Value !== "" && others.some((other) => other[part] === look.Value);
    const radio = create("input", { type: "radio", name: part, ariaLabel: look.Name, disabled: isTaken });
    const face = part === "Animal" ? { Animal: look.Value, Symbol: say("page.some_letter") } : { Animal: "", Symbol: "" };
    const token = badge({ ...face, Colour: part === "Animal" ? "var(--picked)" : look.Value });
    radio.checked = look.Value === picked[part];
    radio.onchange = () => {
      picked[part] = look.Value;
      showColour();
    };
    return create("label", { title: look.Name }, radio, token);
  };
  const showColour = () => element("animals").style.setProperty("--picked", picked.Colour || "gray");
  const animals = [{ Value: "", Name: say("page.letter") }, ...menu.Animals];
  element("token-title").replaceChildren(...withNames(say("page.token_of", seat.Name), [seat]));
  element("animals").replaceChildren(...animals.map((look) => choiceOf("Animal", look)));
  element("colours").replaceChildren(...menu.Colours.map((look) => choiceOf("Colour", look)));
  showColour();
  await show("token-dialog");
  return picked;
}
