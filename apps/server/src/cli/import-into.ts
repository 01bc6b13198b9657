// An import into a scene that exists, as an ordinary edit which everyone in it sees at once.
import { type Imported, listOf, ManyhandsError, type Model, noteOn, type Unit } from '@manyhands/protocol'
import {
  assetOf,
  type Command,
  LockTable,
  matchModels,
  partsWithData,
  placeImport,
  plan,
  presentOf,
  replaceModel,
} from '@manyhands/scene'
import { actionsOf, deedsOf, describeActions } from '@manyhands/scene/review'
import type { LiveRoom } from '@manyhands/sdk/internal'
import { inRoom, printable, type sceneOf } from './remote.ts'

export const UNIT_IS_FOR_MODELS = '--unit is for models. A scene keeps its own sizes.'

export interface IntoFlags {
  unit?: Unit
  replace?: boolean
  update?: boolean
  copy?: boolean
  dryRun?: boolean
  place?: boolean
}

export type Target = ReturnType<typeof sceneOf>

/** What to run, the models that it places, and what to say of it. */
interface Edit {
  commands: Command[]
  models: Model[]
  notes: string[]
}

export const importInto = (target: Target, imported: Imported, flags: IntoFlags) =>
  inRoom(target, 'Import', async (room) => {
    const edit = imported.scene ? editOfText(room, imported, flags) : await editOfModels(room, target, imported, flags)
    const { ids, notes } = await carryOut(room, edit.commands, flags)
    // A model whose unit the scene knows needs no word on its size.
    const sized = new Set(ids.flatMap((id) => (assetOf(room.scene, id)?.unit ? assetOf(room.scene, id)?.hash : [])))
    const models = edit.models.filter(({ hash }) => !sized.has(hash))
    return { id: target.scene, models, notes: [...imported.notes, ...edit.notes, ...notes] }
  })

function editOfText(room: LiveRoom, imported: Imported, { unit, replace, update, copy, place }: IntoFlags): Edit {
  if (replace) throw refusal('--replace is for models. For a scene’s text, use --update.')
  const present = imported.scene && place !== false ? presentOf(room.scene, imported.scene) : []
  if (present.length > 0 && !update && !copy) {
    const names = listOf(present.map((id) => room.scene.value('names', id) ?? ''))
    const ways = 'Use --update to make the scene what the text says, or --copy to add it all again'
    throw refusal(`The scene already has entities of this text: ${names}. ${ways}. --dry-run lists the changes.`)
  }
  const again = update ? 'update' : copy ? 'copy' : undefined
  return { commands: [placeImport(imported, { again, place })], models: [], notes: unit ? [UNIT_IS_FOR_MODELS] : [] }
}

async function editOfModels(
  room: LiveRoom,
  { http, scene }: Target,
  imported: Imported,
  flags: IntoFlags,
): Promise<Edit> {
  const { unit, replace, update, place } = flags
  if (update) throw refusal('--update is for a scene’s text. For models, use --replace.')
  const { changed, added, unchanged, ambiguous } = matchModels(room.scene, imported.models)
  const changedNames = changed.map(({ current }) => current.name)
  if (!replace) {
    const notes = noteOn('The scene now has two versions of these. To have one, import with --replace', changedNames)
    return { commands: [placeImport(imported, { unit, place })], models: imported.models, notes }
  }
  if (ambiguous.length > 0) {
    const names = listOf(ambiguous.map(({ name }) => name))
    throw refusal(`Several models are called ${names}, so it is not clear which to replace. Replace it from its card.`)
  }
  const commands = []
  for (const { current, next } of changed) {
    commands.push(replaceModel({ ...current, ...(await http.describeAsset(scene, current)) }, next))
  }
  const known = [...unchanged, ...changed.map(({ current, next }) => ({ ...next, asset: current.asset }))]
  const kept = changed
    .filter(({ current }) => unit && unit !== (current.unit ?? 'm'))
    .map(({ current }) => current.name)
  return {
    commands: [
      ...commands,
      placeImport({ ...imported, models: added }, { unit, place }),
      ...(place === false ? [placeImport({ ...imported, models: known }, { place })] : []),
    ],
    models: added,
    notes: noteOn('--unit is for new models. These keep theirs', kept),
  }
}

async function carryOut(room: LiveRoom, commands: Command[], { replace, update, dryRun }: IntoFlags) {
  const { scene } = room
  const planned = plan(scene, commands, new LockTable(scene).guard())
  if (!planned.ok) throw refusal(planned.message)
  const { changes } = planned.step
  const summary = describeActions(actionsOf(scene, changes))
  if (dryRun)
    for (const { verb, id, name } of deedsOf(scene, changes)) console.log([verb, id, printable(name)].join('\t'))
  if ((update || replace || dryRun) && !summary && !changes.some(({ map }) => map === 'assets')) {
    return { ids: [], notes: ['The scene is up to date.'] }
  }
  if (dryRun) return { ids: [], notes: [] }

  if (update) await room.review.createCheckpoint('Before an update from text', 'safety')
  const result = room.run(commands)
  if (!result.ok) throw new ManyhandsError(result.code, result.message)
  await room.saved()
  const namesOf = (ids: string[] = []) => ids.map((id) => scene.value('names', id) ?? '')
  const notes = [
    ...(summary && (update || replace) ? [`This ${summary}.`] : []),
    ...noteOn('These parts had data, and are in the trash', namesOf(partsWithData(scene, result.trashed ?? []))),
    ...noteOn('These parts were matched only by their order, so check them', namesOf(result.ambiguous)),
  ]
  return { ids: result.ids, notes }
}

const refusal = (message: string) => new ManyhandsError('bad-request', message)
