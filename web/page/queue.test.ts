import { deepEqual, rejects } from "node:assert/strict";
import { test } from "node:test";
import { Queue } from "./queue";

test("work keeps its order, and goes on after a failure", async () => {
  const queue = new Queue();
  const done = [];
  void queue.add(() => new Promise((resolve) => setTimeout(resolve, 5)).then(() => done.push("slow")));
  const failed = queue.add(() => Promise.reject(new Error("no")));
  await queue.add(() => done.push("quick"));
  await rejects(failed);
  deepEqual(done, ["slow", "quick"]);
});
