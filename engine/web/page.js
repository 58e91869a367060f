// Loads the game, starts it, and tells it of the page's life.
import { element } from "./elements.js";
import { offerFiles } from "./files.js";
import { onCaret, onTextInput, shareKeyboard } from "./keyboard.js";
import { restore, takeTurn } from "./storage.js";

/** @typedef {import("./game").Game} Game */

const progress = element("progress", HTMLProgressElement);
const message = element("message", HTMLElement);
const outOfMemory = "There is not enough memory for this game. Close some tabs, or try a smaller battle.";
/** @type {(() => void) | undefined} */
let keep;

/**
 * Covers the game with a message. The first one stays, since it has the cause.
 * @param {string} text
 */
function stop(text) {
  keep?.();
  if (!progress.hidden) message.textContent = /memory/i.test(text) ? outOfMemory : text;
  progress.hidden = true;
  element("cover", HTMLElement).hidden = element("again", HTMLElement).hidden = false;
}

/** @returns {string | undefined} */
function whatIsLacking() {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  if (!context) return "This game needs WebGL 2. Turn on the browser's hardware acceleration, or try another browser.";
  if (typeof WebAssembly === "undefined") return "This game needs WebAssembly, which this browser has turned off.";
  return undefined;
}

/**
 * @param {string} url
 * @param {number} size which a server that compresses does not tell
 */
async function download(url, size) {
  const response = await fetch(url);
  if (!response.ok || !response.body) throw new Error(`${url} cannot be loaded (${response.status}).`);
  const reader = response.body.getReader();
  const parts = [];
  progress.max = size;
  progress.value = 0;
  for (let part = await reader.read(); part.value; part = await reader.read()) {
    parts.push(part.value);
    progress.value += part.value.length;
  }
  return new Blob(parts).arrayBuffer();
}

/** @returns {Promise<Game>} */
async function load() {
  const { bytes, threadsBytes } = document.body.dataset;
  const name = crossOriginIsolated ? "game-threads" : "game";
  const [script, wasmBinary] = await Promise.all([
    import(`./${name}.js`),
    download(`${name}.wasm`, Number(crossOriginIsolated ? threadsBytes : bytes)),
  ]);
  if (!WebAssembly.validate(wasmBinary)) throw new Error("This browser is too old: the game needs WebAssembly with SIMD.");
  return script.default({
    wasmBinary,
    canvas: element("canvas", HTMLCanvasElement),
    onTextInput,
    onCaret,
    onFullScreen: (/** @type {boolean} */ on) =>
      (on ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(() => {}),
    onFailure: (/** @type {string} */ text) => stop(`The game has stopped: ${text}`),
    onAbort: (/** @type {unknown} */ cause) => stop(`The game has stopped: ${cause}`),
    onEnd: () => stop("The game has ended."),
  });
}

/** @param {Game} game */
function pauseAndSave(game) {
  game.ccall("muster_pause_and_save", null, [], []);
  keep?.();
}

/**
 * Saves the game and ends it, so that nothing goes on behind the message.
 * @param {Game} game
 * @param {string} text
 */
function end(game, text) {
  pauseAndSave(game);
  game.pauseMainLoop();
  game.SDL2?.audioContext?.close();
  stop(text);
  keep = undefined;
}

/** @param {Game} game */
function pauseWhenHidden(game) {
  const pause = () => pauseAndSave(game);
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) pause();
    game.SDL2?.audioContext?.[document.hidden ? "suspend" : "resume"]().catch(() => {});
  });
  // What is stored after this, while the page is being torn down, may be dropped.
  window.addEventListener("beforeunload", pause);
  const canvas = element("canvas", HTMLElement);
  canvas.oncontextmenu = (event) => event.preventDefault();
  canvas.addEventListener("webglcontextlost", () => {
    end(game, "The browser has taken the graphics away. Your game is saved.");
  });
}

async function start() {
  const lacking = whatIsLacking();
  if (lacking) return stop(lacking);
  const game = await load();
  const name = `muster ${document.body.dataset.program}`;
  await takeTurn(name, () => {
    const hasOnlyCopy = !keep && element("cover", HTMLElement).hidden;
    if (!hasOnlyCopy) end(game, "The game is saved, and is now open in another tab.");
  });
  const keeper = await restore(game.FS, name);
  if (progress.hidden) return undefined;
  keep = keeper;
  setInterval(() => keep?.(), 1000);
  shareKeyboard(game);
  const { title } = document;
  const status = game.callMain([]);
  document.title = title; // in place of the window's
  if (status !== 0) return undefined;
  element("cover", HTMLElement).hidden = true;
  offerFiles(game);
  pauseWhenHidden(game);
  const query = new URLSearchParams(location.search);
  const link = ["scene", "preset", "seed"].map((part) => query.get(part)?.slice(0, 100) ?? "");
  if (link.some(Boolean)) game.ccall("muster_follow_link", null, ["string", "string", "string"], link);
  return undefined;
}

window.addEventListener("error", (event) => stop(`The game has stopped: ${event.message}`));
start().catch((error) => stop(error instanceof Error ? error.message : String(error)));
