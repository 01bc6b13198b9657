import type { Vec3 } from '@manyhands/gizmo-core'
import type { EntityId } from '@manyhands/protocol'
import { type Command, mirror } from '@manyhands/scene'
import { FlipHorizontal, FlipHorizontal2, FlipVertical2 } from 'lucide-react'
import { Vector3 } from 'three'
import type { Editor } from '../../kernel/editor.ts'
import { canEditSelection, previewEdit, report } from '../../kernel/edits.ts'
import { isNavigation } from '../../kernel/input.ts'
import { movableRoots } from '../../kernel/pins.ts'
import type { ToolState } from '../../kernel/pointer-tools.ts'
import { preferences } from '../../kernel/preferences.ts'
import { restructure } from '../../kernel/restructure.tsx'
import { select, selectedRoots } from '../../kernel/selection.ts'
import { freed } from '../../kernel/tree-edits.ts'
import { ownBounds, worldBounds } from '../../render/world/bounds.ts'
import { raycastOrGround, toThreeRay } from '../../render/world/raycast.ts'
import { describeKeys, keyOf, swallowKey } from '../../ui/keys.ts'
import { AXES } from './arranging.ts'

const unit = (axis: number) => [0, 0, 0].with(axis, 1) as Vec3

export function installMirroring(editor: Editor) {
  const { commands, tools, world } = editor
  const boundsOf = (id: EntityId) => ownBounds(world, id)
  const isEnabled = () => canEditSelection(editor)
  commands.add(
    ...AXES.map((name, axis) => ({
      id: `mirror.${name}`,
      title: `Mirror on ${name.toUpperCase()}`,
      icon: name === 'x' ? FlipVertical2 : FlipHorizontal2,
      isEnabled,
      run() {
        const ids = movableRoots(editor)
        if (ids.length > 0) restructure(editor, mirror(ids, { normal: unit(axis), boundsOf }))
      },
    })),
    {
      id: 'mirror.copy',
      title: 'Mirror a copy across a plane',
      icon: FlipHorizontal,
      keys: ['Shift+M'],
      isEnabled,
      run: () => tools.toggle(mirroring(editor)),
    },
  )
}

/** The plane follows the pointer: on a wall it is that wall, and on the ground it stands between there and the selection. */
function mirroring(editor: Editor): ToolState {
  const { world, viewport, tools } = editor
  const ids = selectedRoots(editor)
  const box = worldBounds(world, ids)
  const preview = previewEdit(editor)
  let [copy, chosenAxis, shown] = [true, -1, '']
  let image: readonly EntityId[] = []
  let movable: EntityId[] = []
  let command: Command | undefined
  let last: PointerEvent | undefined

  function planeAt(event: PointerEvent) {
    const hit = raycastOrGround(world, toThreeRay(viewport.rayAt(event)), world.subtrees(image))
    if (!hit) return undefined
    const { point, normal, distance } = hit
    if (chosenAxis < 0 && Math.abs(normal.y) < 0.5) return { normal: normal.toArray(), point: point.toArray() }

    const beyond = point.clone().sub(box.getCenter(new Vector3())).divide(box.getSize(new Vector3()).addScalar(0.01))
    const axis = chosenAxis >= 0 ? chosenAxis : Math.abs(beyond.x) > Math.abs(beyond.z) ? 0 : 2
    const step = event.ctrlKey || event.metaKey ? 0.01 : preferences.getState().moveStep
    const at = point.getComponent(axis)
    const isNear = (side: number) => Math.abs(side - at) < 10 * viewport.metresPerPixelAt(distance)
    const level = [box.min, box.max].map((side) => side.getComponent(axis)).find(isNear) ?? Math.round(at / step) * step
    return { normal: unit(axis), point: [0, 0, 0].with(axis, level) as Vec3 }
  }

  function follow(event: PointerEvent) {
    last = event
    const plane = planeAt(event)
    const wanted = JSON.stringify([plane, copy])
    if (!plane || wanted === shown) return
    const next = copy ? freed(mirror(ids, { ...plane, copy })) : mirror(movable, plane)
    const result = preview.show(next)
    command = result.ok ? next : undefined
    if (!report(result)) return tools.rest()
    shown = wanted
    image = result.ids
  }

  return {
    name: 'mirroring',
    hints: {
      Click: 'where the mirror stands',
      'X Y Z': 'axis',
      C: 'copy or move',
      [describeKeys('Mod')]: 'off the grid',
      Esc: 'cancel',
    },
    waitsForClick: true,
    showsHandles: false,
    cursor: () => 'crosshair',
    onMove: (event) => event.buttons === 0 && follow(event),
    onPress(event) {
      if (event.button !== 0 || isNavigation(event)) return
      follow(event)
      if (!command) return
      restructure(editor, command, (made) => select(editor, made))
      tools.rest()
    },
    onKey(event) {
      const key = keyOf(event).toLowerCase()
      if (event.type !== 'keydown' || event.ctrlKey || event.metaKey || !/^[cxyz]$/.test(key)) return
      swallowKey(event)
      if (key === 'c') {
        if (copy) movable = movableRoots(editor)
        copy = !copy || movable.length === 0
      } else chosenAxis = 'xyz'.indexOf(key) === chosenAxis ? -1 : 'xyz'.indexOf(key)
      if (last) follow(last)
    },
    onExit: preview.cancel,
  }
}
