// Takes the user's picture files. The engine says whether one may be decoded, and the browser turns and scales it.

import { keepPicture } from "./album";
import { create, element } from "./dom";
import { bytesOf, quick } from "./engine";
import type { Question } from "./protocol";
import { say } from "./words";

/** Those that cannot be used count too, so that their refusal speaks of a picture. */
export const isPhoto = (file: File): boolean => file.type.startsWith("image/") || /\.(png|jpe?g|hei[cf]|webp)$/i.test(file.name);

function urlOf(picture: ImageBitmap, side: number): string {
  const scale = Math.min(1, side / Math.max(picture.width, picture.height));
  const [width, height] = [picture.width, picture.height].map((length) => Math.max(1, Math.round(scale * length)));
  const canvas = create("canvas", { width, height });
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  pen.imageSmoothingQuality = "high";
  pen.drawImage(picture, 0, 0, canvas.width, canvas.height);
  const pixels = pen.getImageData(0, 0, canvas.width, canvas.height).data;
  const isAlpha = (i: number) => i % 4 === 3;
  const isOpaque = pixels.every((value, i) => !isAlpha(i) || value === 255);
  const quality = 0.8;
  return canvas.toDataURL(isOpaque ? "image/jpeg" : "image/png", quality);
}

/** By the names of their files, for a table that names them. */
const taken = new Map<string, string>();

const plainName = (path: string): string => (path.split(/[\\/]/).at(-1) ?? "").normalize().toLowerCase();

/** Those of a table's names that end alike, such as cats/1.png and dogs/1.png. A file's own name cannot tell which it is. */
const unclear = new Set<string>();

export function expectPhotos(names: string[]): void {
  const paths = new Set(names.filter((name) => !isTaken(name)).map((name) => name.normalize().toLowerCase()));
  const seen = new Set<string>();
  unclear.clear();
  for (const name of [...paths].map(plainName)) {
    if (seen.has(name)) unclear.add(name);
    seen.add(name);
  }
}

/** Another lesson may mean another picture by the same name. */
export const forgetPhotos = (): void => taken.clear();

/** Gives the picture that was taken under a name, or else the name. */
export function photoNamed(name: string): string {
  if (isTaken(name) || unclear.has(plainName(name))) return name;
  return taken.get(plainName(name)) ?? name;
}

export const isTaken = (picture: string): boolean => picture.startsWith("data:");

/** Gives a picture as a question, with its name for the answer. */
export async function takePhoto(file: File): Promise<Question> {
  const { Answer, Side } = await quick.ask("photo", { name: file.name }, await bytesOf(file));
  const picture = await createImageBitmap(file).catch(() => {
    throw new Error(say("unfit.picture", `"${file.name}"`, say("page.picture_broken")));
  });
  const Picture = await keepPicture(urlOf(picture, Side));
  picture.close();
  taken.set(plainName(file.name), Picture);
  return { Ask: "", Answer, Picture };
}

export function choosePhoto(onChosen: (file: File) => unknown): void {
  const chooser = element<HTMLInputElement>("photo-file");
  chooser.value = "";
  chooser.onchange = () => {
    const file = chooser.files?.[0];
    if (file) onChosen(file);
  };
  chooser.click();
}
