import type { Editor } from '../../kernel/editor.ts'
import { installAxisViews } from './axis-views.ts'
import { AxisWidget } from './axis-widget.tsx'
import { flyController } from './flying.ts'
import { orbitController } from './navigation.ts'
import { installViewCommands } from './view-commands.ts'

/** Orbiting, panning, zooming and flying, and the standard views. */
export function activate(editor: Editor) {
  editor.cameraControllers.add(orbitController(editor), flyController(editor))
  installViewCommands(editor)
  installAxisViews(editor)
  editor.overlays.add({ slot: 'viewport', order: 20, component: AxisWidget })
}
