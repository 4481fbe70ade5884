// The page's side of a worker. A worker holds nothing, so long work is stopped by replacing it.

import { element } from "./dom";
import type { Operations } from "./protocol";

export class Stopped extends Error {}

function unpack(): Promise<ArrayBuffer> {
  const text = atob(element("engine").textContent ?? "");
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

const code = unpack();
const script = URL.createObjectURL(new Blob([element("worker").textContent ?? ""], { type: "text/javascript" }));

export class Engine {
  private worker?: Worker;
  private waiting: { resolve(result: never): void; reject(cause: Error): void }[] = [];

  async ask<Op extends keyof Operations>(
    op: Op,
    request: Operations[Op][0],
    file = new Uint8Array(),
  ): Promise<Operations[Op][1]> {
    const ready = await code;
    this.worker ??= this.start(ready);
    this.worker.postMessage({ request: JSON.stringify({ op, ...request }), file });
    return new Promise((resolve, reject) => this.waiting.push({ resolve, reject }));
  }

  /** Gives up whatever is being worked on. */
  stop(cause: Error = new Stopped()): void {
    if (this.waiting.length === 0) return;
    this.worker?.terminate();
    this.worker = undefined;
    for (const request of this.waiting.splice(0)) request.reject(cause);
  }

  private start(ready: ArrayBuffer): Worker {
    const worker = new Worker(script);
    worker.postMessage(ready);
    worker.onerror = () => this.stop(new Error("This browser cannot run the game's engine. Try a newer one."));
    worker.onmessage = ({ data }) => {
      if (data.broken) this.stop(new Error(data.error));
      else if (data.error) this.waiting.shift()?.reject(new Error(data.error));
      else this.waiting.shift()?.resolve(data.result as never);
    };
    return worker;
  }
}

/** For what takes an instant, so that it never queues behind long work. */
export const quick = new Engine();

export const freshSeed = (): string => String(Math.floor(Math.random() * 2 ** 53));

/** One byte more than the engine takes, so that it can refuse a huge file without all of it being read. */
const mostBytes = 32 * 2 ** 20 + 1;

export const bytesOf = async (file: Blob): Promise<Uint8Array<ArrayBuffer>> =>
  new Uint8Array(await file.slice(0, mostBytes).arrayBuffer());
