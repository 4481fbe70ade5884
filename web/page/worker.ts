// Runs the engine away from the page. The first message is the compiled WebAssembly, and each later one a request.

declare const Go: new () => {
  env: Record<string, string>;
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
};
declare const snakes: (op: string, language: string, request: string, file: Uint8Array) => string;

let started: Promise<void> | undefined;

async function start(code: WebAssembly.Module): Promise<void> {
  const go = new Go();
  go.env = { GOGC: "800" }; // so that no garbage is collected before the first roll; wasm/main.go sets it back
  void go.run(await WebAssembly.instantiate(code, go.importObject));
}

/** Go writes an empty list as null, and nothing else. */
const withEmptyLists = (_key: string, value: unknown): unknown => value ?? [];

self.onmessage = async ({ data }: MessageEvent) => {
  if (!started) {
    started = start(data).catch(() => postMessage({ blocked: true }));
    return;
  }
  try {
    await started;
    postMessage(JSON.parse(snakes(data.op, data.language, data.request, data.file), withEmptyLists));
  } catch (cause) {
    postMessage({ broken: String(cause) });
  }
};
