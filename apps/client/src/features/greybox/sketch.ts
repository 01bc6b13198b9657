import type { Result } from '@manyhands/protocol'
import type { Command } from '@manyhands/scene'
import type { Editor } from '../../kernel/editor.ts'
import { previewEdit, report } from '../../kernel/edits.ts'
import { restructure } from '../../kernel/restructure.tsx'
import { select } from '../../kernel/selection.ts'
import { type Marks, showMarks } from './state.ts'

/** Something that is being drawn. Everyone sees it, and it ends as one edit or as none. */
export function startSketch(editor: Editor) {
  const preview = previewEdit(editor)
  let shown: Command | undefined
  let result: Result | undefined

  function cancel() {
    preview.cancel()
    showMarks({})
  }

  return {
    /** `command` is undefined while the drawing is too small to make anything. */
    show(command: Command | undefined, marks: Marks) {
      shown = command
      result = command && preview.show(command)
      if (!result?.ok) preview.cancel()
      showMarks({ ...marks, problem: result?.ok === false ? result.message : undefined })
    },
    /** False if the drawing is invalid. It then stays on screen, so that it can be corrected. */
    commit(): boolean {
      if (result && !report(result)) return false
      if (shown) restructure(editor, shown, (ids) => select(editor, ids))
      cancel()
      return true
    },
    cancel,
  }
}

export type Sketch = ReturnType<typeof startSketch>
