import { useEditor, useWatch } from '../editor/use-editor.ts'
import { describeKeys } from './keys.ts'
import { isEnabled } from './registry.ts'

/** What a button or a menu item shows of a command. */
export function useCommand(id: string) {
  const command = useEditor().commands.get(id)
  const status = useWatch(() => ({ enabled: isEnabled(command), active: command.isActive?.() }))
  const [chord] = command.keys ?? []
  return { ...status, title: command.title, Icon: command.icon, keys: chord && describeKeys(chord), run: command.run }
}
