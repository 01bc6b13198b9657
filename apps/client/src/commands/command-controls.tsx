import { DropdownMenu } from 'radix-ui'
import type { ReactNode } from 'react'
import { useEditor } from '../editor/use-editor.ts'
import { Tip } from '../ui/tip.tsx'
import { isFocusAdrift } from '../ui/use-focus-return.ts'
import { CommandGroups, CommandItem, Submenu } from './menu-items.tsx'
import { sectionsOf } from './sections.ts'
import { useCommand } from './use-command.ts'

export function CommandButton({ id }: { id: string }) {
  const { title, Icon, keys, enabled, active, run } = useCommand(id)
  return (
    <Tip text={title} keys={keys}>
      <button
        type="button"
        className="button quiet"
        aria-label={title}
        aria-pressed={active}
        disabled={!enabled}
        onClick={() => run()}
      >
        <Icon />
      </button>
    </Tip>
  )
}

interface MenuProps {
  title: string
  /** Groups of commands, which get a line between them. */
  groups: string[]
  /** The face of the button that opens it. */
  children: ReactNode
}

export function CommandMenu({ title, groups, children }: MenuProps) {
  return (
    <Menu title={title} face={children}>
      <CommandGroups groups={groups} />
    </Menu>
  )
}

/** Every command there is. */
export function MainMenu({ children }: { children: ReactNode }) {
  const { commands } = useEditor()
  return (
    <Menu title="Main menu" face={children}>
      <CommandItem id="help.palette" />
      <DropdownMenu.Separator />
      {sectionsOf(commands).map(({ title, groups }) => (
        <Submenu key={title} title={title}>
          <CommandGroups groups={groups} hasFullTitles={groups.length > 1} />
        </Submenu>
      ))}
    </Menu>
  )
}

function Menu({ title, face, children }: { title: string; face: ReactNode; children: ReactNode }) {
  const { viewport } = useEditor()
  const returnToViewport = (event: Event) => {
    event.preventDefault()
    if (isFocusAdrift()) viewport.focus()
  }
  return (
    <DropdownMenu.Root modal={false}>
      <Tip text={title}>
        <DropdownMenu.Trigger className="button quiet" aria-label={title}>
          {face}
        </DropdownMenu.Trigger>
      </Tip>
      <DropdownMenu.Portal>
        <DropdownMenu.Content
          className="floating menu"
          align="start"
          sideOffset={10}
          collisionPadding={8}
          onCloseAutoFocus={returnToViewport}
        >
          {children}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  )
}
