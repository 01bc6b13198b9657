// A link without history must not get at a model's deleted parts by way of another scene.
import type { Turn } from '../../base/fair-queue.ts'
import type { Core } from '../../http/plugin.ts'
import { converterOn } from './conversion/converter.ts'

type Parts = Pick<Core, 'assets' | 'history' | 'threads'>

/** The files that a link without history gets only trimmed, and so may not pass on to another scene. */
export async function unlendable({ assets, history, threads }: Parts, turn: Turn, scene: string, hashes: string[]) {
  if (hashes.length === 0) return []
  return converterOn(threads)(turn, async (run) =>
    run('findTrimmed', { copy: await history.copyFromAnywhere(scene), hashes }, (hash) =>
      assets.readWhole(scene, hash),
    ),
  )
}

/** A copy of the turn's scene with trimmed `files`, which have yet to be stored. `hashes` are those that stay whole. */
export async function trimCopy(
  { assets, threads }: Parts,
  turn: Turn,
  copy: { snapshot: Uint8Array; hashes: string[] },
) {
  if (copy.hashes.length === 0) return { ...copy, files: [] }
  return converterOn(threads)(turn, (run) => run('trimScene', copy, (hash) => assets.readWhole(turn.scene, hash)))
}
