import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync, statfsSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** From now on every write by this process to a file fails, as it would on a disk with no room. */
export function forbidWrites(pid) {
  const { uid, gid } = statSync(`/proc/${pid}`);
  execFileSync('prlimit', [`--pid=${pid}`, '--fsize=0'], { uid, gid, stdio: 'ignore' });
}

/**
 * A small file system over an empty folder, in a mount namespace of its own that ends with this process.
 * Undefined where the system allows no such namespace.
 */
export async function smallDisk(folder, megabytes) {
  const script = `mount -t tmpfs -o size=${megabytes}m tmpfs "$0" && echo mounted && cat`;
  const holder = spawn('unshare', ['--map-root-user', '--mount', 'sh', '-c', script, folder], {
    stdio: ['pipe', 'pipe', 'ignore'],
  });
  const mounted = await Promise.race([
    once(holder.stdout, 'data').then(() => true),
    once(holder, 'close').then(
      () => false,
      () => false,
    ),
  ]);
  if (!mounted) return undefined;
  const path = `/proc/${holder.pid}/root${folder}`;
  const filler = join(path, 'filler');
  return {
    path,
    /** Takes up all but about this many bytes. */
    fill(left) {
      const { bavail, bsize } = statfsSync(path);
      try {
        writeFileSync(filler, Buffer.alloc(bavail * bsize - left));
      } catch (error) {
        if (error.code !== 'ENOSPC') throw error;
      }
    },
    free: () => rmSync(filler),
    remove: () => holder.stdin.end(),
  };
}
