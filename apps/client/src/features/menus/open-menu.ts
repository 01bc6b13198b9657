import type { Ray } from '@manyhands/gizmo-core'
import { Keyboard, Search } from 'lucide-react'
import { createStore } from 'zustand'
import type { Editor } from '../../kernel/editor.ts'

type OpenMenu = { kind: 'none' | 'palette' | 'keys' } | { kind: 'context-menu'; left: number; top: number; ray?: Ray }

/** Which list of commands is open over the page. */
export const openMenu = createStore<OpenMenu>(() => ({ kind: 'none' }))

/** Leaves another alone, which a command may have opened meanwhile. */
export function closeMenu(kind: OpenMenu['kind']) {
  if (openMenu.getState().kind === kind) openMenu.setState({ kind: 'none' }, true)
}

export const openContextMenu = ({ clientX, clientY }: Pick<MouseEvent, 'clientX' | 'clientY'>, ray?: Ray) =>
  openMenu.setState({ kind: 'context-menu', left: clientX, top: clientY, ray }, true)

/** Through the point of the viewport that was right-clicked, while its menu is open. */
export function rayOfMenu() {
  const open = openMenu.getState()
  return open.kind === 'context-menu' ? open.ray : undefined
}

export function installHelpCommands({ commands }: Editor) {
  const open = (kind: 'palette' | 'keys') => () => openMenu.setState({ kind }, true)
  commands.add(
    { id: 'help.palette', title: 'Find a command', icon: Search, keys: ['Mod+K'], run: open('palette') },
    { id: 'help.keys', title: 'Keyboard shortcuts', icon: Keyboard, keys: ['?'], run: open('keys') },
  )
}
