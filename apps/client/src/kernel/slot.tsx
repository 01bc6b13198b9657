import { createElement, Fragment } from 'react'
import type { Slot } from './registries.ts'
import { useEditor } from './use-editor.ts'

/** Renders what features have added to a slot. */
export function SlotContents({ slot }: { slot: Slot }) {
  const overlays = useEditor().overlays.all.filter((each) => each.slot === slot)
  // Nothing is added once the page is rendered, so no key is needed to tell them apart.
  return createElement(Fragment, null, ...overlays.map(({ component }) => createElement(component)))
}
