import { deepEqual, equal } from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { forgetUnread, load, Shared, saveIn, setAside, store, unreadGames, watchRefusals } from "./store";

beforeEach(() => {
  const items = new Map();
  globalThis.localStorage = {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => items.set(key, text),
    removeItem: (key) => items.delete(key),
  };
});

test("a tab writes only over what it has seen", () => {
  const [one, other] = [new Shared("game"), new Shared("game")];
  deepEqual([one.write({ save: "1" }), one.write({ save: "2" }), other.write({ save: "old" })], [true, true, false]);
  deepEqual(other.read(), { save: "2" });
  deepEqual([other.write({ save: "3" }), one.isChangedElsewhere], [true, true]);
  localStorage.removeItem("snakes.game");
  equal(one.write({ save: "4" }), true);
});

test("a browser that refuses is told of, and is not taken for another tab", () => {
  const shared = new Shared("game");
  const { setItem } = localStorage;
  const told = [];
  shared.write({ save: "1" });
  watchRefusals((isRefusing) => told.push(isRefusing));
  localStorage.setItem = () => {
    throw new Error("full");
  };
  equal(shared.write({ save: "2" }), true);
  localStorage.setItem = setItem;
  store("mute", true);
  equal(shared.write({ save: "3" }), true);
  deepEqual([told, load("game"), load("hideOdds")], [[true, true, false], { save: "3" }, undefined]);
});

test("each game that cannot be opened is kept once, beside the first page's", () => {
  localStorage.setItem("snakes.unread", '{"save":"first"}');
  for (const text of ["{cut sho", "{cut sho", '{"save":7}']) setAside(text);
  deepEqual(unreadGames().map(saveIn), ["first", "{cut sho", '{"save":7}']);
  forgetUnread("{cut sho");
  equal(unreadGames().length, 2);
});
