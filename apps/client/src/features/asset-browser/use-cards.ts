import { type MapName, RESOURCE_MAPS } from '@manyhands/protocol'
import { useEffect, useEffectEvent, useState } from 'react'
import type { Editor } from '../../kernel/editor.ts'
import type { Placeable } from '../../kernel/placeables.ts'
import { useEditor } from '../../kernel/use-editor.ts'

/** A script's thousand edits are one change to the list. */
const SETTLE_MS = 50

const CARD_MAPS: readonly MapName[] = [...RESOURCE_MAPS, 'contents', 'trashed']

/** Every card. It is a new list whenever one of them, or how often one is placed, may have changed. */
export function useCards(): Placeable[] {
  const { placeables } = useEditor()
  return useFromScene(CARD_MAPS, () => placeables.all())
}

/** Reads again when one of these maps, or a library, has changed. */
export function useFromScene<Value>(maps: readonly MapName[], read: () => Value): Value {
  const editor = useEditor()
  const [value, setValue] = useState(read)
  const readAgain = useEffectEvent(() => setValue(read))
  useEffect(() => onChange(editor, maps, () => readAgain()), [editor, maps])
  return value
}

function onChange({ room, placeables }: Editor, maps: readonly MapName[], listener: () => void) {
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
      if (!isPreview && maps.some((map) => change[map].size > 0)) soon()
    }),
    () => clearTimeout(timer),
  ]
  return () => {
    for (const end of ends) end()
  }
}
