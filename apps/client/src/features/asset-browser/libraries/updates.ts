import { RESOURCE_MAPS } from '@manyhands/protocol'
import { type Command, draftOf, type LibraryUpdate, takeUpdate, updatesFrom } from '@manyhands/scene'
import type { Editor } from '../../../kernel/editor.ts'
import { useEditor } from '../../../kernel/use-editor.ts'
import { countOf } from '../../../ui/wording.ts'
import { dataDroppedBy } from '../../importing/dropping-data.tsx'
import { useFromScene } from '../use-cards.ts'

export function useUpdates(): LibraryUpdate[] {
  const { room, placeables } = useEditor()
  const find = () => placeables.libraries.getState().flatMap((each) => updatesFrom(room.scene.withoutPreviews, each))
  return useFromScene(RESOURCE_MAPS, find)
}

/** The scene as it would be with the update taken, but for its placements. */
export function sceneAfter({ room }: Editor, update: LibraryUpdate) {
  const draft = draftOf(room.scene.withoutPreviews, [])
  takeUpdate(update).apply(draft)
  return draft
}

/** The commands that take an update, what they change, and what they would lose. */
export async function prepare(editor: Editor, update: LibraryUpdate) {
  const { scene } = editor.room
  const kind = editor.placeables.kindOf(update)
  const own = await kind?.follow?.(scene.withoutPreviews, sceneAfter(editor, update), update.id)
  const commands: Command[] = [...(own?.commands ?? []), takeUpdate(update)]
  const changes = [
    ...update.fields.map(({ field, part, from, to, isChangedHere }) => {
      const what = part ? `The ${field} of “${part}”` : `Its ${field.replace(/^field .*/, 'field')}`
      const change = field === 'hash' && !part ? 'Its file is new' : `${what} goes from “${from}” to “${to}”`
      return `${change}${isChangedHere ? ', in place of what was changed here' : ''}.`
    }),
    ...(own?.changes ?? []),
    ...(update.pieces > 0 ? [`${countOf(update.pieces, 'part')} changed.`] : []),
  ]
  return { commands, changes, warning: update.warning ?? dataDroppedBy(scene, commands) }
}
