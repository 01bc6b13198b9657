import { installAdding } from '../building/adding.ts'
import { installEditing } from '../building/editing.ts'
import { installKeyboard } from '../commands/keyboard.ts'
import { installDragLabels } from '../gizmo/drag-labels.ts'
import { installGizmoCommands } from '../gizmo/gizmo-commands.ts'
import { installGizmoLayer } from '../gizmo/gizmo-layer.ts'
import { SelectionGizmo } from '../gizmo/selection-gizmo.ts'
import { installImporting } from '../models/importing.ts'
import { installPresence } from '../people/presence.ts'
import { installGhosts } from '../review/ghosts/ghosts.ts'
import { installReview } from '../review/review.ts'
import { installOutlines } from '../selection/outlines.ts'
import { installSelection } from '../selection/selection.ts'
import { installRefusals } from '../status/refusals.ts'
import { installSafeguards } from '../status/safeguards.ts'
import { installPointerTool } from '../tools/pointer-tool.ts'
import { installNavigation } from '../viewport/navigation.ts'
import { installViewCommands } from '../viewport/view-commands.ts'
import { installWorldLayer } from '../world/world-layer.ts'
import { installDockCommands } from './dock-commands.ts'
import type { Editor } from './editor.ts'
import { installPageApi } from './page-api.ts'

export function installFeatures(editor: Editor) {
  const gizmo = new SelectionGizmo(editor)

  // Layers are drawn in this order.
  installWorldLayer(editor)
  installGhosts(editor)
  installOutlines(editor)
  installGizmoLayer(editor, gizmo)
  installDragLabels(editor, gizmo)

  installNavigation(editor)
  const tool = installPointerTool(editor, gizmo)
  installKeyboard(editor)

  installGizmoCommands(editor)
  installSelection(editor)
  installAdding(editor)
  installImporting(editor)
  installEditing(editor)
  installViewCommands(editor)
  installDockCommands(editor)
  installReview(editor, tool)

  installPresence(editor)
  installRefusals(editor)
  installSafeguards(editor)
  installPageApi(editor, gizmo)
}
