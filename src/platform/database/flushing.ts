import { PGlite, type PGliteOptions } from '@electric-sql/pglite';
import { NodeFS } from '@electric-sql/pglite/nodefs';
import {
  closeSync,
  fstatSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readdirSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';

function flushDescriptor(descriptor: number): void {
  // Windows cannot flush a folder, and has no need to.
  if (process.platform !== 'win32' || !fstatSync(descriptor).isDirectory()) fsyncSync(descriptor);
}

/** Waits until the disk holds a file's bytes, or a folder's list of names. */
export function flush(path: string, kind: 'file' | 'folder'): void {
  const descriptor = openSync(path, kind === 'file' ? 'r+' : 'r');
  try {
    flushDescriptor(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

export function flushTree(folder: string): void {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (entry.isDirectory()) flushTree(join(folder, entry.name));
    else flush(join(folder, entry.name), 'file');
  }
  flush(folder, 'folder');
}

/** Makes a folder that only its owner can read, and that a power cut cannot unmake. */
export function makeFolder(path: string): void {
  const first = mkdirSync(path, { recursive: true, mode: 0o700 });
  if (first === undefined) return;
  for (let made = resolve(path); made.length >= resolve(first).length; made = dirname(made))
    flush(dirname(made), 'folder');
}

/** The file appears whole or not at all, and only its owner can read it. */
export function writeSecretFile(path: string, text: string): void {
  const aside = `${path}.new`;
  makeFolder(dirname(path));
  rmSync(aside, { force: true });
  writeFileSync(aside, text, { mode: 0o600, flush: true });
  renameSync(aside, path);
}

/** The parts of Emscripten's file layer that are used here. PGlite is pinned, and a test guards them. */
interface FileLayer {
  NODEFS: {
    stream_ops: { fsync?: (stream: { nfd: number }) => number };
    tryFSOperation(operation: () => void): void;
  };
}

/** PGlite's own file layer answers `fsync` without doing it. */
class FlushingFiles extends NodeFS {
  override init(...[database, options]: Parameters<NodeFS['init']>): ReturnType<NodeFS['init']> {
    const addFsync = (module: unknown) => {
      const { NODEFS } = module as FileLayer;
      NODEFS.stream_ops.fsync = ({ nfd }) => {
        NODEFS.tryFSOperation(() => flushDescriptor(nfd));
        return 0;
      };
    };
    return super.init(database, { ...options, preRun: [...(options.preRun ?? []), addFsync] });
  }
}

/** With these options a commit reaches the disk before it is acknowledged. */
export function flushingOptions(cluster: string, settings: readonly string[]): PGliteOptions {
  // The default method, fdatasync, never reaches the file layer.
  const all = ['fsync=on', 'wal_sync_method=fsync', ...settings];
  return {
    fs: new FlushingFiles(cluster),
    startParams: [...PGlite.defaultStartParams, ...all.flatMap((setting) => ['-c', setting])],
  };
}
