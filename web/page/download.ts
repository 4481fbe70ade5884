// Hands the user a file, with its pictures in it.

import { withPictures } from "./album";
import { create } from "./dom";
import { mostBytes } from "./protocol";
import { say } from "./words";

export async function download(name: string, text: string): Promise<void> {
  const file = new Blob([await withPictures(text)], { type: "application/octet-stream" });
  if (file.size > mostBytes) throw new Error(say("lesson.file_too_large", mostBytes / 2 ** 20));
  const link = create("a", { download: name, href: URL.createObjectURL(file) });
  link.click();
  const timeToSave = 60_000;
  setTimeout(() => URL.revokeObjectURL(link.href), timeToSave);
}

export const downloadGame = (save: string): Promise<void> => download("snakes-game.json", save);
