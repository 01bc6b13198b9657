import type { LucideIcon } from 'lucide-react'
import type { ComponentType } from 'react'
import { z } from 'zod'
import { createStore } from 'zustand'
import { storedState } from '../ui/stored-state.ts'
import type { OrderedRegistry } from './registries.ts'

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
export function openPanel({ panels }: { panels: OrderedRegistry<Panel> }, id: string) {
  const panel = panels.all.find((each) => each.id === id)
  if (panel) changeDock(panel.dock, { isOpen: true, tab: id })
}

/** A tab of a dock. */
export interface Panel {
  /** `openPanel`  takes this, and the command `panel.<id>` is named after it. */
  id: string
  title: string
  icon: LucideIcon
  dock: Side
  order: number
  /** Fills a flex column that scrolls. It is mounted only while its tab shows. */
  component: ComponentType
  /** After the title on its tab, whether that shows or not. */
  badge?: ComponentType
  /** For a tab that comes and goes. It is asked whenever commands may have changed. */
  isOffered?(): boolean
}
