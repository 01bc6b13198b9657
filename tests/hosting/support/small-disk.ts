// A small tmpfs, which only the test's own processes see. It needs Linux.
import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { chmod } from 'node:fs/promises'
import { expect, onTestFinished } from 'vitest'
import { scratchFolder } from './operator.ts'

const MOUNT = ['--map-root-user', '--mount', 'sh', '-c', 'mount -t tmpfs -o size=96m none "$0" && echo && cat']

export const canMount = (account = {}) =>
  spawnSync('unshare', [...MOUNT, '/mnt'], { ...account, input: '' }).status === 0

/** `account` is the user and group that it belongs to. */
export async function smallDisk(account = {}) {
  const folder = await scratchFolder()
  await chmod(folder, 0o755)
  const keeper = spawn('unshare', [...MOUNT, folder], account)
  onTestFinished(() => void keeper.kill())
  await once(keeper.stdout, 'data')
  const fromOutside = `/proc/${keeper.pid}/root${folder}`
  const filler = `${fromOutside}/something-else`
  return {
    folder,
    fromOutside,
    /** What runs a command where it sees the disk. */
    through: [
      'nsenter',
      `--target=${keeper.pid}`,
      '--user',
      '--mount',
      '--preserve-credentials',
      `--wd=${process.cwd()}`,
    ],
    fill() {
      const filling = spawnSync('sh', ['-c', 'LC_ALL=C cat /dev/zero >> "$0"', filler], account)
      expect(String(filling.stderr)).toContain('No space left')
    },
    clear: () => void spawnSync('rm', [filler], account),
  }
}
