import { type EntityId, listOf, type Model, noteOn } from '@manyhands/protocol'
import { type Command, type ModelMatch, matchNodes, nameOfNode, replaceModel } from '@manyhands/scene'
import type { Editor } from '../../kernel/editor.ts'
import { report, runEdit } from '../../kernel/edits.ts'
import { toast } from '../../ui/toasts.ts'
import { countOf, messageOf } from '../../ui/wording.ts'
import { askBeforeDropping } from './dropping-data.tsx'
import { describeSize } from './units.ts'

export interface Versions {
  current: Model
  next: Model
}

export async function versionsOf({ http, sceneId }: Editor, changed: ModelMatch['changed']) {
  const versions = []
  for (const { current, next } of changed) {
    versions.push({ current: { ...current, ...(await http.describeAsset(sceneId, current)) }, next })
  }
  return versions
}

export const complain = (error: unknown) =>
  void toast({ tone: 'problem', text: messageOf(error), details: ['Nothing was changed.'] })

/**
 * Puts new versions in at every placement, in one undo step with `others`, and says what that changed.
 * `onDone` is given what `others` placed.
 */
export function replaceModels(
  editor: Editor,
  versions: readonly Versions[],
  notes: readonly string[],
  others: Command[] = [],
  onDone?: (placed: EntityId[]) => void,
) {
  const commands = [...versions.map(({ current, next }) => replaceModel(current, next)), ...others]
  askBeforeDropping(editor, commands, 'Replace', () => {
    const placed = runAndReport(editor, commands, versions, notes)
    if (placed) onDone?.(placed)
  })
}

function runAndReport(editor: Editor, commands: Command[], versions: readonly Versions[], notes: readonly string[]) {
  const { scene } = editor.room
  const known = new Set(scene.childrenOf(null))
  const result = runEdit(editor, commands)
  if (!report(result)) return undefined

  const added = result.ids.filter((id) => scene.get(id)?.parent === null && !known.has(id))
  const namesOf = (ids: string[] = []) => ids.map((id) => scene.value('names', id) ?? '')
  const changes = [
    ...noteOn('New parts', versions.flatMap(addedNodes).map(nameOfNode)),
    ...noteOn('Not in the new file, and moved to the trash', namesOf(result.trashed)),
    ...noteOn('Matched only by their order, so check them', namesOf(result.ambiguous)),
    ...versions.flatMap((each) => changeOfSize(each, versions.length === 1 ? 'The file' : `“${each.current.name}”`)),
  ]
  const same = `${versions.length === 1 ? 'It has' : 'They have'} the same parts and the same size.`
  toast({
    tone: 'info',
    text: `Replaced ${listOf(versions.map(({ current }) => current.name))} in ${countOf(result.ids.length - added.length, 'place')}.`,
    details: [...(changes.length > 0 ? changes : [same]), ...notes],
  })
  return added
}

/** What replacing the one by the other would change. */
export function changesBetween(versions: Versions): string[] {
  const kept = matchNodes(versions.current, versions.next).next
  return [
    ...noteOn('New parts', addedNodes(versions).map(nameOfNode)),
    ...noteOn('Parts that go', versions.current.nodes.filter((_, index) => !kept.has(index)).map(nameOfNode)),
    ...changeOfSize(versions, 'It'),
  ]
}

function addedNodes({ current, next }: Versions) {
  const known = new Set(matchNodes(current, next).next.values())
  return next.nodes.filter((_, index) => !known.has(index))
}

function changeOfSize({ current, next }: Versions, subject: string): string[] {
  const [was, is] = [current, next].map(({ bounds }) => (bounds ? describeSize(bounds, current.unit) : 'empty'))
  return was === is ? [] : [`${subject} was ${was}, and is now ${is}.`]
}
