import { useStore } from 'zustand'
import { keyboardLayout } from '../ui/keyboard-layout.ts'
import { describeKeys } from '../ui/keys.ts'
import { Tip } from '../ui/tip.tsx'
import { isEnabled } from './commands.ts'
import { useEditor, useWatch } from './use-editor.ts'

/** What a button or a menu item shows of a command. */
export function useCommand(id: string) {
  const command = useEditor().commands.get(id)
  const status = useWatch(['commands'], () => ({ enabled: isEnabled(command), active: command.isActive?.() }))
  useStore(keyboardLayout)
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

/** A command as a button with a short label. It is left out while the command cannot run. */
export function ActionButton({ id, children }: { id: string; children: string }) {
  const command = useEditor().commands.get(id)
  if (!useWatch(['commands'], () => isEnabled(command))) return null
  return (
    <button type="button" className="button" onClick={() => command.run()}>
      <command.icon />
      {children}
    </button>
  )
}
