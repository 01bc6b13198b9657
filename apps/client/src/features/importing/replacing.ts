import { listOf, type Model, noteOn } from '@manyhands/protocol'
import { type Command, matchNodes, nameOfNode, replaceModel } from '@manyhands/scene'
import type { Editor } from '../../kernel/editor.ts'
import { report, runEdit } from '../../kernel/edits.ts'
import { toast } from '../../ui/toasts.ts'
import { countOf } from '../../ui/wording.ts'
import { describeSize } from './units.ts'

export interface Versions {
  current: Model
  next: Model
}

/** Puts new versions in at every placement, in one undo step with `others`, and says what that changed. */
export function replaceModels(
  editor: Editor,
  versions: readonly Versions[],
  notes: readonly string[],
  others: Command[] = [],
) {
  const { scene } = editor.room
  const known = new Set(scene.childrenOf(null))
  const result = runEdit(editor, [...versions.map(({ current, next }) => replaceModel(current, next)), ...others])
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

function addedNodes({ current, next }: Versions) {
  const known = new Set(matchNodes(current, next).next.values())
  return next.nodes.filter((_, index) => !known.has(index))
}

function changeOfSize({ current, next }: Versions, subject: string): string[] {
  const [was, is] = [current, next].map(({ bounds }) => (bounds ? describeSize(bounds, current.unit) : 'empty'))
  return was === is ? [] : [`${subject} was ${was}, and is now ${is}.`]
}
