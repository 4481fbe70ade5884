// The page's side of a worker. A worker holds nothing, so long work is stopped by replacing it.

import { element } from "./dom";
import { type Fault, mostBytes, type Operations } from "./protocol";
import { language, say } from "./words";

export class Stopped extends Error {}

/** A refusal, which may blame one field of a form: by its name, and its place among those of that name. */
export class Refused extends Error {
  constructor(readonly fault: Fault) {
    super(fault.Text);
  }
}

function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let i = 0; i < letters.length; i++) bytes[i] = letters.charCodeAt(i);
  return bytes;
}

/** It is compiled once, for all workers. */
async function compile(): Promise<WebAssembly.Module> {
  const packed = new Response(fromBase64(element("engine").textContent ?? ""));
  const unpacked = packed.body?.pipeThrough(new DecompressionStream("gzip"));
  const asFile = new Response(unpacked, { headers: { "Content-Type": "application/wasm" } });
  return WebAssembly.compileStreaming(asFile).catch(() => {
    throw new Error(say("page.engine_blocked"));
  });
}

let code: Promise<WebAssembly.Module> | undefined;
const script = URL.createObjectURL(new Blob([element("worker").textContent ?? ""], { type: "text/javascript" }));

export class Engine {
  private worker?: Worker;
  private waiting: { resolve(result: never): void; reject(cause: Error): void }[] = [];

  async ask<Op extends keyof Operations>(
    op: Op,
    request: Operations[Op][0],
    file = new Uint8Array(),
  ): Promise<Operations[Op][1]> {
    await this.started();
    this.worker?.postMessage({ op, language, request: JSON.stringify(request), file });
    return new Promise((resolve, reject) => this.waiting.push({ resolve, reject }));
  }

  /** Is kept once there is a worker, which may still be starting. */
  async started(): Promise<void> {
    code ??= compile();
    const ready = await code;
    this.worker ??= this.start(ready);
  }

  /** Gives up whatever is being worked on. */
  stop(cause: Error = new Stopped()): void {
    if (this.waiting.length === 0) return;
    this.worker?.terminate();
    this.worker = undefined;
    for (const request of this.waiting.splice(0)) request.reject(cause);
  }

  private start(ready: WebAssembly.Module): Worker {
    const worker = new Worker(script);
    worker.postMessage(ready);
    worker.onerror = () => this.stop(new Error(say("page.engine_blocked")));
    worker.onmessage = ({ data }) => {
      if (data.blocked) this.stop(new Error(say("page.engine_blocked")));
      else if (data.broken) this.stop(new Error(say("page.engine_stopped", data.broken)));
      else if (data.fault) this.waiting.shift()?.reject(new Refused(data.fault));
      else this.waiting.shift()?.resolve(data.result as never);
    };
    return worker;
  }
}

/** For what takes an instant, so that it never queues behind long work. */
export const quick = new Engine();

/** Reads one byte more than the engine takes, so that it can refuse a huge file without all of it being read. */
export const bytesOf = async (file: Blob): Promise<Uint8Array<ArrayBuffer>> =>
  new Uint8Array(await file.slice(0, mostBytes + 1).arrayBuffer());

export const freshSeed = (): number => Math.floor(Math.random() * 2 ** 53);
