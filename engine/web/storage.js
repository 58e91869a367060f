// Keeps a copy of the game's data folder in IndexedDB. Only the files that this tab has changed are written, so
// two tabs do not undo each other's saves.
import { note } from "./elements.js";

/** @typedef {import("./game").FileSystem} FileSystem */
/** @typedef {{ path: string, bytes: Uint8Array, modified: number }} StoredFile */

export const dataFolder = "/data";

/**
 * @param {FileSystem} fs
 * @param {string} folder
 * @returns {string[]} the paths of all files in it and below it, apart from half-written ones
 */
export function filesIn(fs, folder) {
  return fs.readdir(folder).filter((name) => !/^(\.\.?|\.muster-.*\.part)$/.test(name)).flatMap((name) => {
    const path = `${folder}/${name}`;
    return fs.isDir(fs.stat(path).mode) ? filesIn(fs, path) : [path];
  });
}

/**
 * @param {FileSystem} fs
 * @param {string} path
 * @param {Uint8Array} bytes
 */
export function writeFile(fs, path, bytes) {
  fs.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  fs.writeFile(path, bytes);
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function answerTo(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * Fills the data folder with what was kept.
 * @param {FileSystem} fs
 * @param {string} name of the database
 * @returns {Promise<() => void>} a function that keeps what has changed since
 */
export async function restore(fs, name) {
  fs.mkdirTree(dataFolder);
  /** @type {IDBDatabase} */
  let database;
  try {
    const opening = indexedDB.open(name);
    opening.onupgradeneeded = () => opening.result.createObjectStore("files", { keyPath: "path" });
    database = await answerTo(opening);
    /** @type {StoredFile[]} */
    const files = await answerTo(database.transaction("files").objectStore("files").getAll());
    for (const { path, bytes, modified } of files) {
      writeFile(fs, path, bytes);
      fs.utime(path, modified, modified);
    }
  } catch {
    note("This browser gives the page no storage. Saves and scores last until you leave, unless you download them.");
    return () => {};
  }

  const stamps = () => new Map(filesIn(fs, dataFolder).map((path) => {
    const { ino, size, mtime } = fs.stat(path);
    return [path, `${ino} ${size} ${mtime.getTime()}`];
  }));
  let kept = stamps();
  let retryAt = 0;
  return () => {
    if (performance.now() < retryAt) return;
    const [before, now] = [kept, stamps()];
    const changed = [...now.keys()].filter((path) => now.get(path) !== before.get(path));
    const removed = [...before.keys()].filter((path) => !now.has(path));
    if (changed.length + removed.length === 0) return;
    const fail = () => {
      note("The browser's storage is full or closed, so the latest saves will not last. Download them, or remove some.");
      kept = before;
      retryAt = performance.now() + 5000;
    };
    kept = now;
    try {
      const change = database.transaction("files", "readwrite");
      change.onabort = fail;
      const store = change.objectStore("files");
      for (const path of removed) store.delete(path);
      for (const path of changed) store.put({ path, bytes: fs.readFile(path), modified: fs.stat(path).mtime.getTime() });
      change.commit(); // now, since the page may be about to go
    } catch {
      fail();
    }
  };
}
