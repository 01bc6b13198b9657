import { RESOURCE_MAPS } from '@manyhands/protocol'
import { useEffect, useState } from 'react'
import type { Editor } from '../../kernel/editor.ts'
import type { Placeable } from '../../kernel/placeables.ts'
import { useEditor } from '../../kernel/use-editor.ts'

/** A script's thousand edits are one change to the list. */
const SETTLE_MS = 50

/** Every card. It is a new list whenever one of them, or how often one is placed, may have changed. */
export function useCards(): Placeable[] {
  const editor = useEditor()
  const [items, setItems] = useState(() => editor.placeables.all())
  useEffect(() => onCardsChange(editor, () => setItems(editor.placeables.all())), [editor])
  return items
}

function onCardsChange({ room, placeables }: Editor, listener: () => void) {
  let timer: number | undefined
  const soon = () => {
    timer ??= window.setTimeout(() => {
      timer = undefined
      listener()
    }, SETTLE_MS)
  }
  const ends = [
    placeables.libraries.subscribe(soon),
    room.scene.onChange((change, { isPreview }) => {
      const maps = [...RESOURCE_MAPS, 'contents', 'trashed'] as const
      if (!isPreview && maps.some((map) => change[map].size > 0)) soon()
    }),
    () => clearTimeout(timer),
  ]
  return () => {
    for (const end of ends) end()
  }
}
