import { Check, ChevronRight } from 'lucide-react'
import { DropdownMenu } from 'radix-ui'
import type { ReactNode } from 'react'
import { Tip } from '../ui/tip.tsx'
import { isFocusLost } from '../ui/use-focus-return.ts'
import { useCommand } from './command-controls.tsx'
import { fullTitleOf } from './command-sections.ts'
import { useEditor } from './use-editor.ts'

export function CommandItem({ id, label }: { id: string; label?: string }) {
  const { title, Icon, keys, enabled, active, run } = useCommand(id)
  const choice = active !== undefined && { role: 'menuitemradio', 'aria-checked': active }
  return (
    <DropdownMenu.Item className="menu-item row" {...choice} disabled={!enabled} onSelect={() => run()}>
      <Icon className="muted" />
      <span className="grow">{label ?? title}</span>
      {active && <Check />}
      {keys && <kbd>{keys}</kbd>}
    </DropdownMenu.Item>
  )
}

/** Each group's commands, with a line between groups. */
export function CommandGroups({ groups, hasFullTitles }: { groups: string[]; hasFullTitles?: boolean }) {
  const { commands } = useEditor()
  return groups.map((group, index) => (
    <DropdownMenu.Group key={group}>
      {index > 0 && <DropdownMenu.Separator />}
      {commands.group(group).map((command) => (
        <CommandItem key={command.id} id={command.id} label={hasFullTitles ? fullTitleOf(command) : undefined} />
      ))}
    </DropdownMenu.Group>
  ))
}

export function Submenu({ title, children }: { title: string; children: ReactNode }) {
  return (
    <DropdownMenu.Sub>
      <DropdownMenu.SubTrigger className="menu-item row">
        <span className="grow">{title}</span>
        <ChevronRight className="muted" />
      </DropdownMenu.SubTrigger>
      <DropdownMenu.Portal>
        <DropdownMenu.SubContent className="floating menu" sideOffset={6} alignOffset={-6} collisionPadding={8}>
          {children}
        </DropdownMenu.SubContent>
      </DropdownMenu.Portal>
    </DropdownMenu.Sub>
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
    <ButtonMenu title={title} face={children}>
      <CommandGroups groups={groups} />
    </ButtonMenu>
  )
}

export function ButtonMenu({ title, face, children }: { title: string; face: ReactNode; children: ReactNode }) {
  const { viewport } = useEditor()
  const returnToViewport = (event: Event) => {
    event.preventDefault()
    if (isFocusLost()) viewport.focus()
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
