import { isEnabled } from '../commands/registry.ts'
import { useEditor, useWatch } from '../editor/use-editor.ts'

/** A command as a button with a short label. It is left out while the command cannot run. */
export function ActionButton({ id, children }: { id: string; children: string }) {
  const command = useEditor().commands.get(id)
  if (!useWatch(() => isEnabled(command))) return null
  return (
    <button type="button" className="button" onClick={() => command.run()}>
      <command.icon />
      {children}
    </button>
  )
}
