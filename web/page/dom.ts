// Small helpers for the document. Text from users only ever enters it as text.

export function element<T extends HTMLElement = HTMLElement>(id: string): T {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no ${id}.`);
  return found as T;
}

export const input = (id: string): HTMLInputElement => element<HTMLInputElement>(id);

export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Takes a picture that the engine drew, without the size of page that it would force on this document. */
export function parsePicture(svg: string): Element {
  const picture = new DOMParser().parseFromString(svg.replace(/<style>.*?<\/style>/, ""), "image/svg+xml").documentElement;
  picture.querySelector("title")?.remove();
  return document.adoptNode(picture);
}

export function download(name: string, text: string): void {
  const link = create("a", { download: name, href: URL.createObjectURL(new Blob([text], { type: "application/octet-stream" })) });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export const pause = (milliseconds: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, milliseconds));

export const prefersStillness = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;
