import type { Vec3 } from '@manyhands/gizmo-core'
import { type ArrayOptions, array } from '@manyhands/scene'
import { Vector3 } from 'three'
import { createStore } from 'zustand'
import type { Editor } from '../../kernel/editor.ts'
import { previewEdit, reasonOf, report } from '../../kernel/edits.ts'
import type { ToolState } from '../../kernel/pointer-tools.ts'
import { select, selectedRoots } from '../../kernel/selection.ts'
import { freed } from '../../kernel/tree-edits.ts'
import { worldBounds } from '../../render/world/bounds.ts'

interface Arraying extends ArrayOptions {
  /** Gives the reason if they cannot be taken. */
  change(options: ArrayOptions): string | undefined
  apply(): void
}

export const arraying = createStore<{ current?: Arraying | undefined }>(() => ({}))

export function arrayTool(editor: Editor): ToolState {
  const { tools, world } = editor
  const ids = selectedRoots(editor)
  const preview = previewEdit(editor)

  function change({ counts, step }: ArrayOptions) {
    const reason = reasonOf(preview.show(freed(array(ids, { counts, step }))))
    if (!reason) arraying.setState({ current: { counts, step, change, apply } })
    return reason
  }

  function apply() {
    const result = preview.commit()
    tools.rest()
    if (report(result)) select(editor, [...ids, ...result.ids])
  }

  return {
    name: 'arraying',
    hints: { Enter: 'make the copies', Esc: 'cancel', '↑ ↓': 'step a field' },
    waitsForClick: true,
    showsHandles: false,
    cursor: () => 'auto',
    onEnter() {
      // Side by side, as tiles are.
      const size = worldBounds(world, ids).getSize(new Vector3()).toArray()
      const step = size.map((metres) => Math.round(metres * 1000) / 1000 || 1) as Vec3
      if (change({ counts: [3, 1, 1], step })) change({ counts: [1, 1, 1], step })
    },
    onExit() {
      arraying.setState({ current: undefined })
      preview.cancel()
    },
    onKey: (event) => event.type === 'keydown' && event.key === 'Enter' && apply(),
  }
}
