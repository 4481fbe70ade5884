// The pictures of games and lessons. They are too large to go to the engine with every roll, or into
// localStorage. So each is kept once, in IndexedDB, and a blank picture with its name stands in for it.

import { tell } from "./notice";
import { noteRefusal, storedTexts } from "./store";
import { say } from "./words";

const blank = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAAC0lEQVR4nGNgAAIAAAUAAXpeqz8AAAAASUVORK5CYII=";
const anyPicture = /data:image\/(?:png|jpeg)[\w;=.+-]*,[A-Za-z0-9+/=]+/g;

/** A stand-in's name begins with the time at which it was made. */
const newStandIn = (): string =>
  `data:image/png;name=${Date.now()}-${crypto.getRandomValues(new Uint32Array(1))};base64,${blank}`;

const isStandIn = (url: string): boolean => url.startsWith("data:image/png;name=") && url.endsWith(blank);

const madeAt = (standIn: string): number => Number(/name=(\d+)/.exec(standIn)?.[1]);

/** By their stand-ins. */
const pictures = new Map<string, string>();

const resultOf = <T>(request: IDBRequest<T>): Promise<T> =>
  new Promise((resolve, reject) => Object.assign(request, { onsuccess: () => resolve(request.result), onerror: reject }));

let database: Promise<IDBDatabase> | undefined;

function openDatabase(): Promise<IDBDatabase> {
  const opening = indexedDB.open("snakes");
  opening.onupgradeneeded = () => opening.result.createObjectStore("pictures");
  return resultOf(opening);
}

/** The promise is kept once the whole transaction is done, as a full disk may fail it late. */
async function inDatabase<T>(mode: IDBTransactionMode, work: (store: IDBObjectStore) => IDBRequest<T>): Promise<T> {
  database ??= openDatabase();
  const transaction = (await database).transaction("pictures", mode);
  const request = work(transaction.objectStore("pictures"));
  await new Promise((oncomplete, onabort) => Object.assign(transaction, { oncomplete, onabort }));
  return request.result;
}

/** Stores a picture, and gives its stand-in. */
export async function keepPicture(url: string): Promise<string> {
  const standIn = [...pictures].find(([, kept]) => kept === url)?.[0] ?? newStandIn();
  pictures.set(standIn, url);
  await inDatabase("readwrite", (store) => store.put(url, standIn)).catch(() => noteRefusal("pictures"));
  return standIn;
}

/** Gives a picture for its stand-in. One that is lost stays blank, and the user is told. */
export async function pictureFor(standIn: string): Promise<string> {
  if (!isStandIn(standIn)) return standIn;
  const readStored = () => inDatabase("readonly", (store) => store.get(standIn)).catch(() => undefined);
  const url = pictures.get(standIn) ?? (await readStored());
  if (url) pictures.set(standIn, url);
  else tell(say("page.picture_lost"));
  return url ?? standIn;
}

async function replacePictures(text: string, replacement: (url: string) => Promise<string>): Promise<string> {
  const replacements = new Map<string, string>();
  for (const url of new Set(text.match(anyPicture))) replacements.set(url, await replacement(url));
  return text.replace(anyPicture, (url) => replacements.get(url) ?? url);
}

/** Takes the pictures out of what the engine has read from a file. */
export async function withStandIns<T>(read: T): Promise<T> {
  const standInFor = async (url: string) => (isStandIn(url) ? url : keepPicture(url));
  return JSON.parse(await replacePictures(JSON.stringify(read), standInFor));
}

/** Puts them back into a file that is to be downloaded. */
export const withPictures = (text: string): Promise<string> => replacePictures(text, pictureFor);

/** Shows them in a drawing. The promise is kept once all are there to be printed. */
export async function showPicturesIn(drawing: Element): Promise<void> {
  const show = async (image: SVGImageElement) => {
    const url = await pictureFor(image.href.baseVal);
    if (url === image.href.baseVal) return;
    const loading = new Promise((done) => Object.assign(image, { onload: done, onerror: done }));
    image.setAttribute("href", url);
    await loading;
  };
  await Promise.all([...drawing.querySelectorAll("image")].map(show));
}

/** With no picture, it hides the image. */
export async function showPicture(image: HTMLImageElement, standIn = ""): Promise<void> {
  image.hidden = standIn === "";
  if (image.hidden) image.removeAttribute("src");
  else image.src = await pictureFor(standIn);
}

/** Drops those that nothing stored has. Recent ones stay, as another tab may still have them in its form or its Undo. */
export async function tidyAlbum(): Promise<void> {
  const month = 30 * 24 * 60 * 60 * 1000;
  const standIns = await inDatabase("readonly", (store) => store.getAllKeys());
  const stored = storedTexts().join();
  for (const standIn of standIns.map(String)) {
    const isUnused = Date.now() - madeAt(standIn) > month && !stored.includes(standIn);
    if (isUnused) await inDatabase("readwrite", (store) => store.delete(standIn));
  }
}
