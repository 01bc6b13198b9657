import { z } from 'zod'
import { createStore } from 'zustand'
import { storedState } from '../app/stored-state.ts'
import type { Editor } from './editor.ts'

export type Side = 'left' | 'right'

const dock = z
  .object({ isOpen: z.boolean(), tab: z.string().optional(), widthPx: z.number().positive().optional() })
  .catch({ isOpen: true })

const remembered = storedState('docks', z.object({ left: dock, right: dock }))
const narrowWindow = matchMedia('(width < 900px)')

/** This tab's docks. They start as they were last left, in any tab. */
export const docks = createStore(() => remembered.getState())

/** A narrow window has room for one dock at a time. That is not remembered, so a wide one has both again. */
function makeRoomFor(side: Side) {
  const other = side === 'left' ? 'right' : 'left'
  const { [side]: kept, [other]: yielding } = docks.getState()
  if (narrowWindow.matches && kept.isOpen) docks.setState({ [other]: { ...yielding, isOpen: false } })
}

makeRoomFor('left')
narrowWindow.addEventListener('change', () => {
  docks.setState(remembered.getState())
  makeRoomFor('left')
})

export function changeDock(side: Side, change: Partial<z.infer<typeof dock>>) {
  const next = { [side]: { ...docks.getState()[side], ...change } }
  docks.setState(next)
  remembered.setState(next)
  makeRoomFor(side)
}

/** Shows a tab, opening its dock if need be. */
export const openPanel = ({ commands }: Editor, id: string) => commands.get(`panel.${id}`).run()
