// The dialog for a cell's words and picture.

import { showPicture } from "./album";
import { show, showFault } from "./dialogs";
import { element, input, tieAnswer } from "./dom";
import { isBlank, type Writing, write, writingOn } from "./edits";
import type { Maker } from "./make";
import { choosePhoto, takePhoto } from "./photos";
import type { Order } from "./protocol";
import { tidy } from "./text";
import { say } from "./words";

let picture = "";

function setPicture(standIn: string): Promise<void> {
  picture = standIn;
  return showPicture(element("write-preview"), standIn);
}

export async function putPhotoInDialog(file: File): Promise<void> {
  await setPicture((await takePhoto(file)).Picture ?? "");
}

/** A question gets its picture wherever it is in the lesson. One that has another may need a new answer too, so its dialog opens. */
export async function putPhotoOnCell(maker: Maker, cell: number, file: File): Promise<void> {
  const { Picture = "" } = await takePhoto(file);
  const before = writingOn((await maker.current()).Board, cell);
  if (before.question && before.picture !== "") return writeOn(maker, cell, Picture);
  await maker.edit((board, order) => {
    const old = writingOn(board, cell);
    const pictured = { ...old, picture: Picture };
    return old.question ? correct(order, old, pictured) : write(board, cell, pictured);
  });
}

export async function writeOn(maker: Maker, cell: number, newPicture?: string): Promise<void> {
  const view = await maker.current();
  const old = writingOn(view.Board, cell);
  const showRefusal = (cause: unknown) => showFault(element("write-dialog"), cause);
  element("write-title").textContent = say("page.cell", cell);
  input("write-text").value = old.text;
  input("write-answer").value = old.answer;
  input("write-text").oninput = tieAnswer(input("write-text"), input("write-answer"));
  const mostRows = 10;
  element<HTMLTextAreaElement>("write-text").rows = Math.min(old.text.split("\n").length + 1, mostRows);
  input("write-question").checked = old.question || (isBlank(old) && cell < view.Board.size);
  input("write-everywhere").checked = true;
  element("write-shared").hidden = !view.Shared.includes(cell);
  element("write-choose").onclick = () => choosePhoto((file) => putPhotoInDialog(file).catch(showRefusal));
  element("write-unpicture").onclick = () => setPicture("");
  void setPicture(newPicture ?? old.picture);
  await show("write-dialog", () => {
    const text = tidy(input("write-text").value);
    const answer = tidy(input("write-answer").value);
    const typed = { text, answer, picture, question: input("write-question").checked };
    const isCorrection = old.question && typed.question && !isBlank(typed) && input("write-everywhere").checked;
    return maker.edit((board, order) => (isCorrection ? correct(order, old, typed) : write(board, cell, typed)));
  });
}

function correct(order: Order, old: Writing, typed: Writing): void {
  const question = order.Questions.find(
    ({ Ask, Answer, Picture = "" }) => Ask === old.text && Answer === old.answer && Picture === old.picture,
  );
  if (question) Object.assign(question, { Ask: typed.text, Answer: typed.answer, Picture: typed.picture });
}
