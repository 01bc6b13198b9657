import { Command } from 'cmdk'
import { Check, Search } from 'lucide-react'
import { Dialog } from 'radix-ui'
import { useState } from 'react'
import { flushSync } from 'react-dom'
import { useEditor } from '../../kernel/use-editor.ts'
import { matcherOf } from '../../ui/text-search.ts'
import { useFocusReturn } from '../../ui/use-focus-return.ts'
import './menus.css'
import { useCommand } from '../../kernel/command-controls.tsx'
import { commandsIn, fullTitleOf, sectionsOf } from '../../kernel/command-sections.ts'
import { type CommandRegistry, type EditorCommand, isEnabled } from '../../kernel/commands.ts'
import { closeMenu } from './open-menu.ts'

/** Those that can run come first, and among them one whose title is just what was typed, then those that start so. */
function find(commands: CommandRegistry, query: string) {
  const matches = matcherOf(query, 'starting a word')
  const start = query.trim().toLowerCase()
  function rankOf(command: EditorCommand) {
    const titles = [command.title, fullTitleOf(command)].map((title) => title.toLowerCase().replace(/…$/, ''))
    const likeness = titles.includes(start) ? 0 : titles[0]?.startsWith(start) ? 1 : 2
    return (isEnabled(command) ? 0 : 3) + likeness
  }
  return sectionsOf(commands)
    .flatMap((section) => commandsIn(commands, section).map((command) => ({ command, section: section.title })))
    .filter(({ command, section }) => command.id !== 'help.palette' && matches(`${section} ${fullTitleOf(command)}`))
    .sort((a, b) => rankOf(a.command) - rankOf(b.command))
}

export function Palette() {
  const { commands } = useEditor()
  const [query, setQuery] = useState('')
  const returnFocus = useFocusReturn()
  const close = () => closeMenu('palette')

  // An open dialog keeps the focus to itself, and a command may want it before the next key comes.
  function choose(command: EditorCommand) {
    flushSync(close)
    returnFocus()
    command.run()
  }

  const found = find(commands, query)
  return (
    <Dialog.Root open onOpenChange={close}>
      <Dialog.Portal>
        <Dialog.Overlay className="dialog-backdrop">
          <Dialog.Content className="floating palette" aria-describedby={undefined} onCloseAutoFocus={returnFocus}>
            <Dialog.Title hidden>Commands</Dialog.Title>
            <Command label="Find a command" shouldFilter={false} vimBindings={false} loop>
              <div className="palette-search row">
                <Search className="muted" />
                <Command.Input className="grow" placeholder="Find a command" value={query} onValueChange={setQuery} />
              </div>
              <Command.List label="Commands" hidden={found.length === 0}>
                {found.map(({ command, section }) => (
                  <Item key={command.id} command={command} section={section} onSelect={() => choose(command)} />
                ))}
              </Command.List>
              {found.length === 0 && <p className="empty-state muted">No command matches.</p>}
            </Command>
          </Dialog.Content>
        </Dialog.Overlay>
      </Dialog.Portal>
    </Dialog.Root>
  )
}

function Item({ command, section, onSelect }: { command: EditorCommand; section: string; onSelect(): void }) {
  const { Icon, keys, enabled, active } = useCommand(command.id)
  return (
    <Command.Item className="menu-item row" value={command.id} disabled={!enabled} onSelect={onSelect}>
      <Icon className="muted" />
      <span className="truncated">{fullTitleOf(command)}</span>
      {active && <Check />}
      <span className="grow" />
      {keys && <kbd>{keys}</kbd>}
      <span className="palette-section muted">{section}</span>
    </Command.Item>
  )
}
