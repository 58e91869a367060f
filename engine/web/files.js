// Files into the game, by the picker or a drop, and out of it as downloads.
import { element, note } from "./elements.js";
import { dataFolder, filesIn, writeFile } from "./storage.js";

/** @typedef {import("./game").Game} Game */
/** @typedef {{ name: string, file: File }} NamedFile */

const mostBytes = 512 * 2 ** 20;
const mostFiles = 10000;

/**
 * @param {FileSystemEntry} entry
 * @param {NamedFile[]} found
 */
async function collect(entry, found) {
  if (found.length > mostFiles) return;
  if (entry.isFile) {
    const file = await new Promise((resolve, reject) => /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject));
    found.push({ name: entry.fullPath.slice(1), file });
    return;
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  /** @type {() => Promise<FileSystemEntry[]>} */
  const next = () => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  for (let inner = await next(); inner.length > 0; inner = await next()) {
    for (const one of inner) await collect(one, found);
  }
}

/** @param {string} name */
function placeFor(name) {
  if (/\.(ttf|otf|ttc)$/i.test(name)) return `${dataFolder}/fonts/${name.split("/").pop()}`;
  // A save of a game with the player's own model needs that again after a reload.
  return /\.(save|replay)$/i.test(name) ? `/tmp/${name}` : `${dataFolder}/opened/${name}`;
}

/**
 * @param {Game} game
 * @param {NamedFile[]} files
 */
async function open(game, files) {
  if (files.length > mostFiles || files.reduce((sum, { file }) => sum + file.size, 0) > mostBytes) {
    note(`That is too much to open. The limits are ${mostFiles} files and ${mostBytes / 2 ** 20} MiB.`);
    return;
  }
  for (const { name, file } of files) writeFile(game.FS, placeFor(name), new Uint8Array(await file.arrayBuffer()));
  const paths = files.map(({ name }) => placeFor(name)).sort();
  const others = paths.filter((path) => !path.startsWith(`${dataFolder}/fonts/`));
  note(others.length < paths.length ? "The font is kept. Reload the page to use it." : "");
  for (const path of others) game.ccall("muster_drop", null, ["string"], [path]);
}

/**
 * @param {Game} game
 * @param {string} path
 */
function rowFor(game, path) {
  const row = document.createElement("li");
  const link = row.appendChild(document.createElement("a"));
  link.textContent = link.download = path.slice(path.lastIndexOf("/") + 1);
  link.href = "#";
  link.onclick = () => {
    URL.revokeObjectURL(link.href);
    link.href = URL.createObjectURL(new Blob([game.FS.readFile(path)]));
  };
  const remove = row.appendChild(document.createElement("button"));
  remove.textContent = "Remove";
  remove.onclick = () => {
    if (!confirm(`Remove ${link.download} for good?`)) return;
    game.FS.unlink(path);
    row.remove();
  };
  return row;
}

/** @param {Game} game */
export function offerFiles(game) {
  const unreadable = () => note("That cannot be read. Is it still there?");
  const picker = element("picker", HTMLInputElement);
  picker.onchange = () => {
    open(game, Array.from(picker.files ?? [], (file) => ({ name: file.name, file }))).catch(unreadable);
    picker.value = "";
  };
  document.ondragover = (event) => event.preventDefault();
  document.ondrop = async (event) => {
    event.preventDefault();
    const entries = Array.from(event.dataTransfer?.items ?? [], (item) => item.webkitGetAsEntry());
    /** @type {NamedFile[]} */
    const files = [];
    try {
      for (const entry of entries) if (entry) await collect(entry, files);
      await open(game, files);
    } catch {
      unreadable();
    }
  };

  const dialog = element("files", HTMLDialogElement);
  const record = element("record", HTMLInputElement);
  const actions = {
    open: () => picker.click(),
    record: () => game.ccall("muster_record_games", null, ["boolean"], [record.checked]),
    "show-files": () => {
      game.ccall("muster_pause_and_save", null, [], []);
      const modified = (/** @type {string} */ path) => game.FS.stat(path).mtime.getTime();
      const paths = filesIn(game.FS, dataFolder).sort((a, b) => modified(b) - modified(a));
      element("file-list", HTMLElement).replaceChildren(...paths.map((path) => rowFor(game, path)));
      dialog.showModal();
    },
  };
  for (const [id, act] of Object.entries(actions)) {
    const control = element(id, HTMLElement);
    control.removeAttribute("disabled");
    control.onmousedown = (event) => event.preventDefault(); // the keys stay with the game
    control.onclick = act;
  }
  actions.record();
}
