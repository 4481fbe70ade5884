// Runs before the rest, and in older browsers too. It hides the note on what is needed if nothing lacks.

function lacksNothing(): boolean {
  const scripting = ["WebAssembly", "Worker", "DecompressionStream", "HTMLDialogElement", "structuredClone"];
  const styling = ["selector(:has(a))", "(width: 1cqw)", "(height: 1dvh)"];
  return scripting.every((name) => name in window) && styling.every((feature) => CSS.supports(feature));
}

document.documentElement.classList.toggle("able", lacksNothing());
