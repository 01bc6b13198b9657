import { DropdownMenu } from 'radix-ui'
import { useState } from 'react'
import { CommandItem, Submenu } from '../../kernel/command-menus.tsx'
import { commandsIn, sectionsOf } from '../../kernel/command-sections.ts'
import { type CommandRegistry, type EditorCommand, isEnabled } from '../../kernel/commands.ts'
import { useEditor } from '../../kernel/use-editor.ts'
import { useFocusReturn } from '../../ui/use-focus-return.ts'
import { closeMenu } from './open-menu.ts'

/** Sections that are offered as submenus. */
const SUBMENUS = ['Add', 'Model', 'Prefab', 'Select', 'Arrange', 'Review']
/** Undo is not about what was clicked, and nudging is for the keys. */
const LEFT_OUT = /^(edit\.(undo|redo)$|nudge\.)/

/** What can be done right now. Delete comes last, away from where the menu opens under the pointer. */
function offerOf(commands: CommandRegistry) {
  const offered = (list: EditorCommand[]) => list.filter((each) => isEnabled(each) && !LEFT_OUT.test(each.id))
  const edits = offered(commands.group('edit'))
  const isDelete = ({ id }: EditorCommand) => id === 'edit.delete'
  return {
    blocks: [
      edits.filter((each) => !isDelete(each)),
      offered([...commands.group('entity'), commands.get('view.frame'), ...edits.filter(isDelete)]),
    ].filter((block) => block.length > 0),
    submenus: sectionsOf(commands)
      .filter(({ title }) => SUBMENUS.includes(title))
      .map((section) => ({ title: section.title, items: offered(commandsIn(commands, section)) }))
      .filter(({ items }) => items.length > 0),
  }
}

const itemsOf = (commands: EditorCommand[]) => commands.map(({ id }) => <CommandItem key={id} id={id} />)

export function ContextMenu({ left, top }: { left: number; top: number }) {
  const { commands } = useEditor()
  const [{ blocks, submenus }] = useState(() => offerOf(commands))
  const returnFocus = useFocusReturn()
  return (
    <DropdownMenu.Root open modal={false} onOpenChange={() => closeMenu('context-menu')}>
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
          {blocks.map((block) => (
            <DropdownMenu.Group key={block[0]?.id}>
              {itemsOf(block)}
              <DropdownMenu.Separator />
            </DropdownMenu.Group>
          ))}
          {submenus.map(({ title, items }) => (
            <Submenu key={title} title={title}>
              {itemsOf(items)}
            </Submenu>
          ))}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  )
}
