import { deflateRawSync, inflateRawSync } from 'node:zlib'
import { type Author, type Change, type Checkpoint, packChanges, unpackChanges } from '@manyhands/protocol'
import type { SceneView } from '@manyhands/scene'
import { actionsOf } from '@manyhands/scene/review'
import type { Tables } from './tables.ts'

/** One accepted edit. A scene's are numbered from 1. */
export interface EditRecord {
  number: number
  atMs: number
  author: Author | null
  cause: string | null
  content: EditContent
}

/** What an edit changed, as it is stored. For a large one this takes long, and is made on another thread. */
export type EditContent = Pick<Tables['edits'], 'actions' | 'maps' | 'ids' | 'changes'>

/** It holds no values: the scene as it was is the scene now, less the edits after `edit`. */
export interface CheckpointRecord extends Omit<Checkpoint, 'createdAt'> {
  edit: number
  atMs: number
}

/** Below this, deflating costs more time than it saves room. JSON begins with `[`, and what is deflated with a 0. */
const DEFLATE_FROM_BYTES = 1_024
const UTF8 = new TextDecoder()

export const editRow = (scene: string, { number, atMs, author, cause, content }: EditRecord): Tables['edits'] => ({
  scene_id: scene,
  number,
  made_at: atMs,
  person: author?.person ?? null,
  author: author && JSON.stringify(author),
  cause,
  ...content,
})

/** Without a scene to take names from it has no actions, and is never listed. */
export function editContent(scene: SceneView | undefined, changes: readonly Change[]): EditContent {
  const json = Buffer.from(JSON.stringify(packChanges(changes)))
  return {
    actions: JSON.stringify(scene ? actionsOf(scene, changes) : []),
    maps: wordList(changes.map(({ map }) => map)),
    ids: wordList(changes.map(({ id }) => id)),
    changes:
      json.length < DEFLATE_FROM_BYTES ? json : Buffer.concat([Buffer.of(0), deflateRawSync(json, { level: 1 })]),
  }
}

export function readChanges(bytes: Uint8Array): Change[] {
  const json = bytes[0] === 0 ? inflateRawSync(bytes.subarray(1)) : bytes
  return unpackChanges(JSON.parse(UTF8.decode(json)))
}

/** Release 0.1.0 let everyone give any name, and did not record who was a guest. */
export function parseAuthor(json: string): Author {
  const author: Author = JSON.parse(json)
  author.guest ??= author.link.id !== 'admin'
  return author
}

/** The server's own edits have none, which a job is given as JSON. */
export const readAuthor = (json: string | null) => (json === null || json === 'null' ? null : parseAuthor(json))

export const checkpointRow = (scene: string, { atMs, author, ...rest }: CheckpointRecord): Tables['checkpoints'] => ({
  ...rest,
  scene_id: scene,
  created_at: atMs,
  author: author && JSON.stringify(author),
})

/** With a space on both sides of each word, so that one can be searched for whole. */
const wordList = (words: readonly string[]) => ` ${[...new Set(words)].join(' ')} `
