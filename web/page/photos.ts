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
  const isOpaque = pixels.every((value, i) => i % 4 !== 3 || value === 255);
  return canvas.toDataURL(isOpaque ? "image/jpeg" : "image/png", 0.8);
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
  chooser.onchange = () => chooser.files?.[0] && onChosen(chooser.files[0]);
  chooser.click();
}

/** Only Chromium has these, and on a page that is a file it lists a folder in no other way. */
type WithHandle = DataTransferItem & { getAsFileSystemHandle?(): Promise<FileSystemDirectoryHandle> };

/** Gives the files that were dropped, with those of any folder in its place. It must be called before the drop's event ends. */
export async function droppedFiles(data: DataTransfer): Promise<File[]> {
  const items = [...data.items].filter((item) => item.kind === "file");
  return (await Promise.all(items.map(filesOf))).flat();
}

async function filesOf(item: WithHandle): Promise<File[]> {
  const entry = item.webkitGetAsEntry();
  if (!entry?.isDirectory) return [item.getAsFile() ?? []].flat();
  const handle = item.getAsFileSystemHandle?.();
  const files = await (handle ? filesByHandle(await handle) : filesByEntry(entry as FileSystemDirectoryEntry));
  const shown = files.filter((file) => !/^(\.|thumbs\.db$|desktop\.ini$)/i.test(file.name));
  return shown.sort((one, other) => one.name.localeCompare(other.name, undefined, { numeric: true }));
}

async function filesByHandle(folder: FileSystemDirectoryHandle): Promise<File[]> {
  const files: File[] = [];
  for await (const handle of folder.values()) if (handle instanceof FileSystemFileHandle) files.push(await handle.getFile());
  return files;
}

async function filesByEntry(folder: FileSystemDirectoryEntry): Promise<File[]> {
  const reader = folder.createReader();
  const readSome = () => new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
  const entries: FileSystemEntry[] = [];
  for (let some = await readSome(); some.length > 0; some = await readSome()) entries.push(...some);
  const files = entries.filter((entry) => entry.isFile) as FileSystemFileEntry[];
  return Promise.all(files.map((entry) => new Promise<File>((resolve, reject) => entry.file(resolve, reject))));
}
