import { definitionOf, MAP_NAMES, type Reference } from '@manyhands/protocol'
import { filesIn, Scene, type SceneView, shownNodesOf } from '@manyhands/scene'
import * as Y from 'yjs'
import type { Ask } from '../../../base/jobs.ts'
import { spool } from '../../../base/spooled.ts'
import { openDocument } from '../../../rooms/documents/epochs.ts'
import { type SceneCopy, sceneThen } from '../../../rooms/elsewhere/scene-copy.ts'
import type { HashedFile } from '../../../storage/asset-store.ts'
import { trimModel } from '../export/trim-model.ts'
import { hashOf } from '../models/file-names.ts'

/** Gives the file back as it is if all its nodes are shown. */
export async function trimFile({ bytes, shown, file }: { bytes: Uint8Array; shown: string[]; file: string }) {
  const trimmed = trimModel(bytes, shown)
  return { ...(await spool(file, trimmed ?? bytes)), isTrimmed: trimmed !== undefined }
}

type ReadAsset = Ask<string, Uint8Array | undefined>

/** Those of a scene's files that have deleted nodes, without them. */
async function* trimmedAmong(scene: SceneView, hashes: readonly string[], readAsset: ReadAsset) {
  for (const hash of hashes) {
    const shown = shownNodesOf(scene, hash)
    const whole = shown && (await readAsset(hash))
    const bytes = whole && trimModel(whole, shown)
    if (bytes) yield { hash, bytes }
  }
}

export async function findTrimmed({ copy, hashes }: { copy: SceneCopy; hashes: string[] }, readAsset: ReadAsset) {
  const found = []
  for await (const { hash } of trimmedAmong(sceneThen(copy), hashes, readAsset)) found.push(hash)
  return found
}

/** Gives a new scene's document trimmed files in the place of those that have deleted nodes. */
export async function trimScene(
  { snapshot, hashes }: { snapshot: Uint8Array; hashes: string[] },
  readAsset: ReadAsset,
) {
  const scene = new Scene(openDocument([snapshot]))
  const trimmed = new Map<string, HashedFile>()
  for await (const { hash, bytes } of trimmedAmong(scene, hashes, readAsset)) {
    trimmed.set(hash, { hash: hashOf(bytes), bytes })
  }
  const toTrimmed = ({ to, id }: Reference) => (to === 'file' && trimmed.get(id)?.hash) || id
  scene.write(
    MAP_NAMES.flatMap((map) =>
      [...scene.ids(map)].flatMap((id) => {
        const before = scene.value(map, id)
        if (before === undefined || !filesIn(map, [before]).some((hash) => trimmed.has(hash))) return []
        return [{ map, id, before, after: definitionOf(map).remap?.(before, toTrimmed) }]
      }),
    ),
  )
  return {
    snapshot: Y.encodeStateAsUpdate(scene.doc),
    hashes: hashes.filter((hash) => !trimmed.has(hash)),
    files: [...trimmed.values()],
  }
}
