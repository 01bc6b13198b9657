// Three versions of a scene as text, merged by the rules that merge a branch.
import { definitionOf, MAP_NAMES, ManyhandsError, type PlainScene, SCENE_KEY, TITLE_KEY } from '@manyhands/protocol'
import * as Y from 'yjs'
import { overwriteEntities } from '../commands/overwrite-entities.ts'
import { storeAt } from '../components/holders.ts'
import { Draft, draftOf } from '../draft.ts'
import { insert } from '../entity.ts'
import { NO_LOCKS } from '../lock-table.ts'
import { plainScene } from '../plain-scene.ts'
import { findViolations } from '../rules.ts'
import { Scene } from '../scene.ts'
import { isOfEntity } from '../step.ts'
import { exists, isAlive } from '../tree.ts'
import type { SceneView } from '../walk.ts'
import { asEdit } from './mending.ts'
import { mergeScenes } from './merge-scenes.ts'

const RESOURCE_MAPS = MAP_NAMES.filter((map) => definitionOf(map).owner === 'resource')

/** `incoming` is brought into `current`, which keeps its own side of each conflict. */
export function mergeTexts(texts: Record<'base' | 'current' | 'incoming', PlainScene>) {
  const base = new Scene(new Y.Doc())
  base.write(asWritten(base, texts.base, 'base').changes)
  const [current, incoming] = [asWritten(base, texts.current, 'current'), asWritten(base, texts.incoming, 'incoming')]
  const slots = [...current.changes, ...incoming.changes]
  const { changes, open, notes } = mergeScenes({ base, ours: incoming, theirs: current, slots }, () => undefined)

  base.write(current.changes)
  const planned = asEdit(base, changes, NO_LOCKS)
  if (!planned.ok) throw new ManyhandsError(planned.code, planned.message)
  const result = draftOf(base, planned.changes)
  const text = plainScene(result, result.value('title', TITLE_KEY) ?? '')

  // A text has no trash to keep a model for.
  const deletedUses = new Set(Object.values(text.deletedModels))
  for (const id of Object.keys(texts.base.assets)) {
    const users = result.referrers({ to: 'assets', id })
    const isUsed = deletedUses.has(id) || users.some((user) => !isOfEntity(user) || isAlive(result, user.id))
    if (!isUsed && !(texts.current.assets[id] && texts.incoming.assets[id])) delete text.assets[id]
  }
  const conflicts = open.map(({ subject, ids, versions }) => ({
    subject,
    ids,
    current: versions.theirs.text,
    incoming: versions.ours.text,
  }))
  return { text, conflicts, notes }
}

/** The scene as a text has it, with the text's own ids and as few changes as that takes. */
function asWritten(scene: SceneView, text: PlainScene, version: string): Draft {
  const draft = new Draft(scene)
  for (const map of RESOURCE_MAPS) {
    const values: Record<string, never> = Reflect.get(text, map) ?? {}
    for (const id of new Set([...scene.ids(map), ...Object.keys(values)])) draft.pencil({ map, id, after: values[id] })
  }
  draft.pencil({ map: 'title', id: TITLE_KEY, after: text.name.trim() ? text.name : undefined })
  storeAt(draft, { map: 'sceneComponents', id: SCENE_KEY }, text.components ?? {})
  overwriteEntities(draft, text.entities, ({ id }) => id, { isWholeScene: true })
  for (const [id, asset] of Object.entries(text.deletedModels)) {
    if (!exists(draft, id)) insert(draft, { content: { kind: 'model', asset } }, id)
    if (isAlive(draft, id)) draft.set('trashed', id, true)
  }

  const placements = draft.changes.filter(({ map }) => map === 'placements' || map === 'contents')
  const [failure = draft.failure] = findViolations(scene, placements, NO_LOCKS).values()
  if (failure) throw new ManyhandsError(failure.code, `The ${version} version is not a valid scene. ${failure.message}`)
  return draft
}
