import { Ellipsis, type LucideIcon } from 'lucide-react'
import { DropdownMenu } from 'radix-ui'
import type { Ref } from 'react'
import './floating.css'
import { isFocusLost } from './use-focus-return.ts'

/** One that has nothing to run is disabled. */
export type Action = [title: string, icon: LucideIcon, run: (() => void) | false | undefined]

/** What can be done with a card or a row. It is not there if nothing can. */
export function ActionMenu({ of, actions, ref }: { of: string; actions: Action[]; ref?: Ref<HTMLButtonElement> }) {
  if (!actions.some(([, , run]) => run)) return null
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger ref={ref} className="button quiet" aria-label={`Actions for ${of}`}>
        <Ellipsis />
      </DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content
          className="floating menu"
          align="end"
          sideOffset={4}
          onCloseAutoFocus={(event) => isFocusLost() || event.preventDefault()}
        >
          {actions.map(([title, Icon, run]) => (
            <DropdownMenu.Item key={title} className="menu-item row" disabled={!run} onSelect={run || undefined}>
              <Icon className="muted" />
              {title}
            </DropdownMenu.Item>
          ))}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  )
}
