// Keeps a copy of the game's data folder in IndexedDB.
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
 * Two tabs would undo each other's saves, so each new one asks the last to leave, and waits until it has.
 * @param {string} name of the database
 * @param {() => void} leave
 */
export function takeTurn(name, leave) {
  const channel = new BroadcastChannel(name);
  const left = new Promise((resolve) => (channel.onmessage = resolve)).then(leave);
  channel.postMessage("leave");
  return new Promise((resolve) => {
    // A page that is not served securely has no locks.
    Promise.resolve(navigator.locks?.request(name, () => (resolve(undefined), left))).then(resolve, resolve);
  });
}

/**
 * Fills the data folder with what was kept.
 * @param {FileSystem} fs
 * @param {string} name of the database
 * @returns {Promise<(() => void) | undefined>} a function that keeps what has changed since, if there is storage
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
    return undefined;
  }

  // Apart, so that a large drop which does not fit cannot hold back the saves.
  const isGiven = (/** @type {string} */ path) => /^\/data\/(opened|fonts)\//.test(path);
  const keepers = [keeperOf(fs, database, (path) => !isGiven(path)), keeperOf(fs, database, isGiven)];
  return () => keepers.forEach((keep) => keep());
}

/**
 * @param {FileSystem} fs
 * @param {IDBDatabase} database
 * @param {(path: string) => boolean} isOwn
 * @returns {() => void} a function that stores those of its files that have changed, all or none
 */
function keeperOf(fs, database, isOwn) {
  const stamps = () => new Map(filesIn(fs, dataFolder).filter(isOwn).map((path) => {
    const { ino, size, mtime } = fs.stat(path);
    return [path, `${ino} ${size} ${mtime.getTime()}`];
  }));
  let kept = stamps();
  let retryAt = 0;
  return () => {
    if (performance.now() < retryAt) return;
    const now = stamps();
    const changed = [...now.keys()].filter((path) => now.get(path) !== kept.get(path));
    const removed = [...kept.keys()].filter((path) => !now.has(path));
    if (changed.length + removed.length === 0) return;
    const fail = () => {
      note("The browser's storage is full or closed, so the latest files will not last. Download them, or remove some.");
      for (const path of [...changed, ...removed]) kept.set(path, "not stored");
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
