import { type Command, draftOf, type LibraryUpdate, takeUpdate, updatesFrom } from '@manyhands/scene'
import { useMemo } from 'react'
import type { Editor } from '../../../kernel/editor.ts'
import type { Placeable } from '../../../kernel/placeables.ts'
import { useEditor } from '../../../kernel/use-editor.ts'
import { countOf } from '../../../ui/wording.ts'
import { dataDroppedBy } from '../../importing/dropping-data.tsx'

/** `cards` is a new list whenever these may have changed. */
export function useUpdates(cards: readonly Placeable[]): LibraryUpdate[] {
  const { room, placeables } = useEditor()
  return useMemo(
    () => placeables.libraries.getState().flatMap((library) => updatesFrom(room.scene.withoutPreviews, library)),
    [cards],
  )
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
    ...(own?.changes ?? []),
    ...update.fields.map(({ field, from, to, isChangedHere }) => {
      const change = field === 'hash' ? 'Its file is new' : `${field.replace(/^field .*/, 'field')}: ${from} → ${to}`
      return `${change}${isChangedHere ? ', in place of what was changed here' : ''}.`
    }),
    ...(update.pieces > 0 ? [`${countOf(update.pieces, 'part')} changed.`] : []),
  ]
  return { commands, changes, warning: update.warning ?? dataDroppedBy(scene, commands) }
}
