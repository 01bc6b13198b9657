import type { Editor } from '../../kernel/editor.ts'
import { installDragLabels } from './drag-labels.ts'
import { installHandleTool } from './dragging.ts'
import { installGizmoCommands } from './gizmo-commands.ts'
import { installGizmoLayer } from './gizmo-layer.ts'
import { gizmoSettings } from './gizmo-settings.ts'
import { GizmoToolbar } from './gizmo-toolbar.tsx'
import { gizmoOf } from './selection-gizmo.ts'

/** The handles that move, turn and scale the selection, and the marks of other people's drags. */
export function activate(editor: Editor) {
  const gizmo = gizmoOf(editor)
  editor.changes.track(gizmoSettings)
  installHandleTool(editor, gizmo)
  installGizmoLayer(editor, gizmo)
  installDragLabels(editor, gizmo)
  installGizmoCommands(editor)
  editor.overlays.add({ slot: 'toolbar', order: 20, component: GizmoToolbar })
}
