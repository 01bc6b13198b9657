import { ArrowDownToLine, ArrowLeftToLine, ArrowRightToLine, ArrowUpToLine, Square, SquareDashed } from 'lucide-react'
import { Vector3 } from 'three'
import type { Editor } from '../../kernel/editor.ts'

/** Each looks at the target from this side of it. */
export const AXIS_VIEWS = [
  { name: 'top', title: 'Top view', icon: ArrowDownToLine, keys: ['Shift+T'], side: new Vector3(0, 1, 0) },
  { name: 'front', title: 'Front view', icon: Square, keys: ['Shift+F'], side: new Vector3(0, 0, 1) },
  { name: 'right', title: 'Right side view', icon: ArrowLeftToLine, keys: ['Shift+R'], side: new Vector3(1, 0, 0) },
  { name: 'bottom', title: 'Bottom view', icon: ArrowUpToLine, side: new Vector3(0, -1, 0) },
  { name: 'back', title: 'Back view', icon: SquareDashed, side: new Vector3(0, 0, -1) },
  { name: 'left', title: 'Left side view', icon: ArrowRightToLine, side: new Vector3(-1, 0, 0) },
]

/** Axis views are orthographic. If the view was in perspective before, orbiting away brings perspective back. */
export function installAxisViews({ commands, state, viewport: { rig } }: Editor) {
  let owesPerspective = false

  for (const { name, side, ...face } of AXIS_VIEWS) {
    commands.add({
      id: `camera.${name}`,
      ...face,
      run() {
        rig.lookFromSide(side)
        const wasOwed = owesPerspective || !state.getState().isOrthographic
        state.setState({ isOrthographic: true })
        owesPerspective = wasOwed
      },
    })
  }

  state.subscribe(({ isOrthographic }) => {
    owesPerspective &&= isOrthographic
  })
  rig.controls.addEventListener('control', () => {
    if (owesPerspective && rig.isOrbiting) state.setState({ isOrthographic: false })
  })
}
