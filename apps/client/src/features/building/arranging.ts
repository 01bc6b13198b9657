import type { EntityId } from '@manyhands/protocol'
import { align, distribute, drop } from '@manyhands/scene'
import {
  AlignCenterHorizontal,
  AlignCenterVertical,
  AlignEndHorizontal,
  AlignEndVertical,
  AlignHorizontalSpaceBetween,
  AlignStartHorizontal,
  AlignStartVertical,
  AlignVerticalSpaceBetween,
  ArrowDownToLine,
} from 'lucide-react'
import type { Editor } from '../../kernel/editor.ts'
import { canEditSelection, editMovable } from '../../kernel/edits.ts'
import { pinnedRoots } from '../../kernel/pins.ts'
import { isHidden } from '../../kernel/sight.ts'
import { solidTriangles } from '../../render/geometry/solid-triangles.ts'
import { surfacesOf } from '../../render/geometry/surfaces.ts'
import { ownBounds } from '../../render/world/bounds.ts'

export const AXES = ['x', 'y', 'z'] as const
export const EDGES = ['min', 'center', 'max'] as const

/** X and Y are drawn as from the front, and Z as from above. */
const FACES = {
  x: {
    min: { side: 'left sides', icon: AlignStartVertical },
    center: { side: 'centres', icon: AlignCenterVertical },
    max: { side: 'right sides', icon: AlignEndVertical },
    gaps: AlignHorizontalSpaceBetween,
  },
  y: {
    min: { side: 'bottoms', icon: AlignEndHorizontal },
    center: { side: 'centres', icon: AlignCenterHorizontal },
    max: { side: 'tops', icon: AlignStartHorizontal },
    gaps: AlignVerticalSpaceBetween,
  },
  z: {
    min: { side: 'backs', icon: AlignStartHorizontal },
    center: { side: 'centres', icon: AlignCenterHorizontal },
    max: { side: 'fronts', icon: AlignEndHorizontal },
    gaps: AlignVerticalSpaceBetween,
  },
}

export function installArranging(editor: Editor) {
  const { commands, world } = editor
  const boundsOf = (id: EntityId) => ownBounds(world, id)
  const trianglesOf = (id: EntityId) =>
    isHidden(editor, id) ? [] : surfacesOf(world.renderableOf(id)).flatMap(solidTriangles)
  /** If something selected is pinned, the rest lines up with it. */
  const anchor = () => pinnedRoots(editor).at(-1)

  commands.add({
    id: 'arrange.drop',
    title: 'Drop to the surface below',
    icon: ArrowDownToLine,
    keys: ['G', 'End'],
    isEnabled: () => canEditSelection(editor),
    run: () => editMovable(editor, (ids) => drop(ids, { boundsOf, trianglesOf })),
  })

  for (const axis of AXES) {
    for (const edge of EDGES) {
      const { side, icon } = FACES[axis][edge]
      commands.add({
        id: `align.${axis}-${edge}`,
        title: `Align ${side} on ${axis.toUpperCase()}`,
        icon,
        isEnabled: () => canEditSelection(editor, 2),
        run: () => editMovable(editor, (ids) => align(ids, { axis, edge, to: anchor(), boundsOf })),
      })
    }
    commands.add({
      id: `distribute.${axis}`,
      title: `Space evenly on ${axis.toUpperCase()}`,
      icon: FACES[axis].gaps,
      isEnabled: () => canEditSelection(editor, 3),
      run: () =>
        editMovable(editor, (ids) => distribute(ids, { axis, edge: 'gaps', fixed: pinnedRoots(editor), boundsOf })),
    })
  }
}
