// What reads a whole scene, and so is done off the rooms' thread.
import { packUpdates, stringifyExact } from '@manyhands/protocol'
import { componentsAt, SCENE_SLOT } from '@manyhands/scene'
import * as Y from 'yjs'
import { spool } from '../../base/spooled.ts'
import { createDocument } from '../../rooms/documents/epochs.ts'
import { type SceneCopy, sceneThen } from '../../rooms/elsewhere/scene-copy.ts'
import { Projection } from '../../rooms/present/projection.ts'
import type { SceneJobs } from '../../rooms/scene-jobs.ts'

export const JOBS = {
  entities({ copy, name, file }: { copy: SceneCopy; name: string; file: string }) {
    const scene = sceneThen(copy)
    const body = { id: copy.id, name, entities: scene.all(), components: componentsAt(scene, SCENE_SLOT) }
    return spool(file, Buffer.from(stringifyExact(body)))
  },

  snapshot: ({ copy, file }: { copy: SceneCopy; file: string }) =>
    spool(file, packUpdates([Y.encodeStateAsUpdate(sceneThen(copy).doc)])),

  drawn: ({ copy }: { copy: SceneCopy }) => [...Projection.of(sceneThen(copy), createDocument()).hashes],

  /** A new document without the trash, and the files that it needs. */
  present({ copy }: { copy: SceneCopy }) {
    const { doc, hashes } = Projection.of(sceneThen(copy), createDocument())
    return { snapshot: Y.encodeStateAsUpdate(doc), hashes: [...hashes] }
  },
}

export type ScenesJobs = SceneJobs<typeof JOBS>
