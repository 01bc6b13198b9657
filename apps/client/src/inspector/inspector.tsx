import { useWatch } from '../editor/use-editor.ts'

export function Inspector() {
  const count = useWatch(({ state }) => state.getState().selection.size)
  return <p className="muted">{count} selected</p>
}
