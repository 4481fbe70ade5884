// Runs the engine away from the page. The first message is the WebAssembly, and each later one a request.

declare const Go: new () => { importObject: WebAssembly.Imports; run(instance: WebAssembly.Instance): Promise<void> };
declare const snakes: (request: string, file: Uint8Array) => string;

let started: Promise<void> | undefined;

async function start(code: ArrayBuffer): Promise<void> {
  const go = new Go();
  void go.run((await WebAssembly.instantiate(code, go.importObject)).instance);
}

self.onmessage = async ({ data }: MessageEvent) => {
  if (!started) {
    started = start(data);
    return;
  }
  try {
    await started;
    postMessage(JSON.parse(snakes(data.request, data.file)));
  } catch (cause) {
    postMessage({ error: `The engine stopped, perhaps for want of memory (${cause}). Nothing is lost.`, broken: true });
  }
};
