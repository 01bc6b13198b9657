import { DropdownMenu } from 'radix-ui'
import { useState } from 'react'
import { useEditor } from '../editor/use-editor.ts'
import { useFocusReturn } from '../ui/use-focus-return.ts'
import { CommandItem, Submenu } from './menu-items.tsx'
import { closeOverlay } from './overlay.ts'
import { type CommandRegistry, isEnabled } from './registry.ts'
import { commandsIn, sectionsOf } from './sections.ts'

const SUBMENUS = ['Add', 'Select', 'Arrange', 'History', 'Comments']
/** These are not about what was clicked. */
const LEFT_OUT = ['edit.undo', 'edit.redo']

/** What can be done right now: the Edit section's commands, and some other sections as submenus. */
function offerOf(commands: CommandRegistry) {
  const sections = sectionsOf(commands).filter((section) => commandsIn(commands, section).some(isEnabled))
  const edits = sections.filter(({ title }) => title === 'Edit').flatMap((section) => commandsIn(commands, section))
  return {
    items: [...edits.filter((each) => isEnabled(each) && !LEFT_OUT.includes(each.id)), commands.get('view.frame')],
    submenus: sections.filter(({ title }) => SUBMENUS.includes(title)),
  }
}

export function ContextMenu({ left, top }: { left: number; top: number }) {
  const { commands } = useEditor()
  const [{ items, submenus }] = useState(() => offerOf(commands))
  const returnFocus = useFocusReturn()
  return (
    <DropdownMenu.Root open modal={false} onOpenChange={() => closeOverlay('context-menu')}>
      <DropdownMenu.Trigger className="menu-anchor" aria-label="Actions" tabIndex={-1} style={{ left, top }} />
      <DropdownMenu.Portal>
        <DropdownMenu.Content
          className="floating menu"
          side="right"
          align="start"
          sideOffset={2}
          collisionPadding={8}
          onCloseAutoFocus={returnFocus}
          onContextMenu={(event) => event.preventDefault()}
        >
          {items.map(({ id }) => (
            <CommandItem key={id} id={id} />
          ))}
          {submenus.length > 0 && <DropdownMenu.Separator />}
          {submenus.map((section) => (
            <Submenu key={section.title} {...section} />
          ))}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  )
}
