import { Check } from 'lucide-react'
import { DropdownMenu } from 'radix-ui'
import type { ReactNode } from 'react'
import { useEditor, useWatch } from '../editor/use-editor.ts'
import { Tip } from '../ui/tip.tsx'
import { describeKeys } from './keys.ts'
import { isEnabled } from './registry.ts'

function useCommand(id: string) {
  const command = useEditor().commands.get(id)
  const status = useWatch(() => ({ enabled: isEnabled(command), active: command.isActive?.() }))
  const [chord] = command.keys ?? []
  return { ...status, title: command.title, Icon: command.icon, keys: chord && describeKeys(chord), run: command.run }
}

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
  const { commands, viewport } = useEditor()
  const returnToViewport = (event: Event) => {
    event.preventDefault()
    viewport.focus()
  }
  return (
    <DropdownMenu.Root modal={false}>
      <Tip text={title}>
        <DropdownMenu.Trigger className="button quiet" aria-label={title}>
          {children}
        </DropdownMenu.Trigger>
      </Tip>
      <DropdownMenu.Portal>
        <DropdownMenu.Content
          className="floating menu"
          align="start"
          sideOffset={10}
          onCloseAutoFocus={returnToViewport}
        >
          {groups.map((group, index) => (
            <DropdownMenu.Group key={group}>
              {index > 0 && <DropdownMenu.Separator />}
              {commands.group(group).map(({ id }) => (
                <CommandItem key={id} id={id} />
              ))}
            </DropdownMenu.Group>
          ))}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  )
}

function CommandItem({ id }: { id: string }) {
  const { title, Icon, keys, enabled, active, run } = useCommand(id)
  const choice = active !== undefined && { role: 'menuitemradio', 'aria-checked': active }
  return (
    <DropdownMenu.Item className="menu-item row" {...choice} disabled={!enabled} onSelect={() => run()}>
      <Icon className="muted" />
      <span className="grow">{title}</span>
      {active && <Check />}
      {keys && <kbd>{keys}</kbd>}
    </DropdownMenu.Item>
  )
}
