import type { Command } from '@manyhands/scene'
import type { Editor } from '../../kernel/editor.ts'
import { previewEdit, report } from '../../kernel/edits.ts'
import type { Scrub } from './values.ts'

/** A drag of a colour or a setting: everyone sees it, and its last value is one edit. */
export function liveEdit<Value>(editor: Editor, commandsFor: (value: Value) => Command[]): Scrub<Value> {
  const preview = previewEdit(editor)
  return {
    move: (value) => preview.show(commandsFor(value)),
    commit: () => report(preview.commit()),
    cancel: preview.cancel,
  }
}
