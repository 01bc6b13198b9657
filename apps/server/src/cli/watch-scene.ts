import { setTimeout as pause } from 'node:timers/promises'
import { ManyhandsError } from '@manyhands/protocol'
import { openRoom } from '@manyhands/sdk/internal'
import type { Target } from './import-into.ts'
import { findCheckpoint } from './moments.ts'
import { untilDone } from './until-done.ts'

/** Edits that come this close together make one export. */
const TOGETHER_MS = 250

/**
 * Calls `write` now, and whenever the scene may have changed. With `onlyCheckpoints` it is called with the newest named
 * checkpoint, whenever that is another. It ends only when the scene can no longer be read.
 */
export async function watchScene(
  target: Target,
  onlyCheckpoints: boolean | undefined,
  write: (at?: string) => Promise<void>,
): Promise<never> {
  const { server, token, scene } = target
  const room = await openRoom({ server, token, scene, name: 'Export' })
  let isStale = false
  let wake = () => {}
  const onChange = () => {
    isStale = true
    wake()
  }
  if (!onlyCheckpoints) room.scene.onChange(onChange)
  // The status tells of a connection that is back, and so of news that may have been missed.
  for (const event of ['name', 'news', 'status'] as const) room.on(event, onChange)

  let written: string | undefined
  async function writeNewest() {
    const newest = await findCheckpoint(target, ({ kind }) => kind === 'named')
    if (newest && newest.id !== written) await write(newest.id)
    written = newest?.id
  }
  const update = () => untilDone(onlyCheckpoints ? writeNewest : write)

  try {
    // What fails the first time is a mistake in the command.
    await (onlyCheckpoints ? writeNewest() : write())
    console.error(`Watching for ${onlyCheckpoints ? 'named checkpoints' : 'changes'}. Press Ctrl+C to stop.`)
    while (room.status !== 'closed') {
      if (!isStale) await new Promise<void>((woken) => (wake = woken))
      await pause(TOGETHER_MS)
      isStale = false
      await update()
    }
    throw new ManyhandsError('unavailable', 'The server has closed the scene to this link.')
  } finally {
    room.close()
  }
}
