import { shownName } from '@manyhands/protocol'
import type { ComponentProps } from 'react'
import { heldInSelection } from '../../kernel/selection.ts'
import { useEditor } from '../../kernel/use-editor.ts'
import { Entry } from '../../ui/entry.tsx'

/** Without a value, the selected entities differ. Enter and Escape hand the keys back to the viewport. */
export function InspectorEntry({ value, ...props }: Omit<ComponentProps<typeof Entry>, 'value'> & { value?: string }) {
  const editor = useEditor()
  function whyReadOnly() {
    const held = heldInSelection(editor)
    return held && `${shownName(held.holder)} is holding it.`
  }
  return (
    <Entry
      {...props}
      value={value ?? ''}
      placeholder={value === undefined ? 'Mixed' : props.placeholder}
      // A mixed field starts out empty, so leaving it empty asks for nothing.
      onEnter={(text) => (value === undefined && text.trim() === '' ? undefined : props.onEnter(text))}
      onDone={(by) => by === 'key' && editor.viewport.focus()}
      whyReadOnly={whyReadOnly}
    />
  )
}
