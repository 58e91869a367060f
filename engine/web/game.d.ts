// What the page uses of the compiled game.

export interface FileSystem {
  readdir(path: string): string[];
  stat(path: string): { mode: number; size: number; mtime: Date; ino: number };
  isDir(mode: number): boolean;
  mkdirTree(path: string): void;
  readFile(path: string): Uint8Array<ArrayBuffer>;
  writeFile(path: string, bytes: Uint8Array): void;
  utime(path: string, accessed: number, modified: number): void;
  unlink(path: string): void;
}

export interface Game {
  FS: FileSystem;
  SDL2?: { audioContext?: AudioContext };
  pauseMainLoop(): void;
  callMain(args: string[]): number;
  ccall(name: string, result: null, types: string[], values: (string | boolean)[]): void;
}
