import { installAdding } from '../building/adding.ts'
import { installArranging } from '../building/arranging.ts'
import { installClipboard } from '../building/clipboard.ts'
import { installEditing } from '../building/editing.ts'
import { installNudging } from '../building/nudging.ts'
import { installStructuring } from '../building/structuring.ts'
import { installAxisViews } from '../camera/axis-views.ts'
import { installFlying } from '../camera/flying.ts'
import { installRiding } from '../camera/riding.ts'
import { installZoomReach } from '../camera/zoom-reach.ts'
import { installKeyboard } from '../commands/keyboard.ts'
import { installHelpCommands } from '../commands/overlay.ts'
import { installRightClick } from '../commands/right-click.ts'
import { installExporting } from '../exporting/exporting.ts'
import { installFixtureCommands } from '../fixtures/fixture-commands.ts'
import { installDragLabels } from '../gizmo/drag-labels.ts'
import { installGizmoCommands } from '../gizmo/gizmo-commands.ts'
import { installGizmoLayer } from '../gizmo/gizmo-layer.ts'
import { gizmoOf } from '../gizmo/selection-gizmo.ts'
import { installThumbnails } from '../home/thumbnails.ts'
import { installImporting } from '../importing/importing.ts'
import { installEntityCommands } from '../outliner/entity-commands.ts'
import { installGazing } from '../people/gazing.ts'
import { installPresence } from '../people/presence.ts'
import { installGhosts } from '../review/ghosts/ghosts.ts'
import { installReview } from '../review/review.ts'
import { installOutlines } from '../selection/outlines.ts'
import { installSelection } from '../selection/selection-commands.ts'
import { installModelCommands } from '../shelf/model-commands.ts'
import { installRefusals } from '../status/refusals.ts'
import { installSafeguards } from '../status/safeguards.ts'
import { installPointerTool } from '../tools/pointer-tool.ts'
import { installNavigation } from '../viewport/navigation.ts'
import { installViewCommands } from '../viewport/view-commands.ts'
import { installWorldLayer } from '../world/world-layer.ts'
import { installDockCommands } from './dock-commands.ts'
import type { Editor } from './editor.ts'
import { installPageApi } from './page-api.ts'
import { installSceneCommands } from './scene-commands.ts'

export function installFeatures(editor: Editor) {
  const gizmo = gizmoOf(editor)

  // Layers are drawn in this order.
  installWorldLayer(editor)
  installThumbnails(editor)
  installGhosts(editor)
  installOutlines(editor)
  installGizmoLayer(editor, gizmo)
  installDragLabels(editor, gizmo)

  installNavigation(editor)
  installFlying(editor)
  installZoomReach(editor)
  const tool = installPointerTool(editor, gizmo)
  installKeyboard(editor)
  installRightClick(editor)

  installGizmoCommands(editor, tool)
  // Esc goes to the first of these that has a use for it.
  installRiding(editor)
  installSelection(editor)
  installAdding(editor)
  installImporting(editor)
  installExporting(editor)
  installModelCommands(editor)
  installEditing(editor)
  installClipboard(editor)
  installStructuring(editor)
  installArranging(editor)
  installNudging(editor)
  installViewCommands(editor)
  installAxisViews(editor)
  installFixtureCommands(editor)
  installEntityCommands(editor)
  installSceneCommands(editor)
  installDockCommands(editor)
  installHelpCommands(editor)
  installReview(editor, tool)

  installPresence(editor)
  installGazing(editor)
  installRefusals(editor)
  installSafeguards(editor)
  installPageApi(editor, gizmo)
}
