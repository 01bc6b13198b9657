import { type Imported, LIMITS, ManyhandsError, type Unit } from '@manyhands/protocol'
import { allChangesOf, LockTable, placeImport, plan, Scene } from '@manyhands/scene'
import * as Y from 'yjs'
import { createDocument } from '../../../rooms/documents/epochs.ts'

/** The name and the first snapshot of a new scene that holds an upload. */
export function createScene(imported: Imported, unit: Unit, place: boolean): { name: string; snapshot: Uint8Array } {
  const scene = new Scene(createDocument())
  const planned = plan(
    scene,
    [placeImport(imported, { unit: unit === 'm' ? undefined : unit, place })],
    new LockTable(scene).guard(),
    { isSent: false },
  )
  if (!planned.ok) throw new ManyhandsError('bad-model', planned.message)
  scene.write(allChangesOf(planned.step))
  return { name: nameOf(imported), snapshot: Y.encodeStateAsUpdate(scene.doc) }
}

function nameOf({ scene, folder, models }: Imported): string {
  const name = (scene?.name ?? folder ?? models[0]?.name ?? '')
    .slice(0, LIMITS.sceneNameLength)
    .replace(/[\0\p{Surrogate}]/gu, '')
  return name.trim() ? name : 'Imported scene'
}
