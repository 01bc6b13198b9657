import type { Vec3 } from '@manyhands/gizmo-core'
import type { EntityId } from '@manyhands/protocol'
import { add, type Command, isAlive, numberingOf, reparent, setComponent } from '@manyhands/scene'
import { Vector3 } from 'three'
import type { Editor } from '../../kernel/editor.ts'
import { report, runEdit } from '../../kernel/edits.ts'
import type { ToolState } from '../../kernel/pointer-tools.ts'
import { select } from '../../kernel/selection.ts'
import { spotInView } from '../../kernel/spots.ts'
import { describeKeys } from '../../ui/keys.ts'
import { freshName, inside, parentForNew } from '../building/adding.ts'
import { lengthText } from '../markers/marks.tsx'
import { spotAt } from '../markers/picker.ts'
import { pathOf } from '../markers/places.ts'
import { clickTool } from './click-tool.ts'

export const PATH_TOOL = 'drawing a path'

const GROUP = { kind: 'group' } as const

/** The position is in the world. It goes in front of another point, or last. */
const addPoint = (path: EntityId, position: Vec3, before: EntityId | null = null): Command => ({
  label: 'Add point',
  apply(draft) {
    const name = numberingOf(draft, draft.childrenOf(path)).claim('Point')
    const added = add({ name, content: GROUP, position }).apply(draft)
    return added.ok ? reparent(added.ids, path, { before }).apply(draft) : added
  },
})

function addPath(editor: Editor, points: [Vec3, Vec3]): Command {
  const parent = parentForNew(editor)
  const path = {
    name: freshName(editor, 'Path', parent),
    content: GROUP,
    position: points[0],
    components: { path: {} },
  }
  return {
    label: 'Add path',
    apply(draft) {
      const made = inside(parent, add(path)).apply(draft)
      const [id] = made.ok ? made.ids : []
      const added = id === undefined ? [] : points.map((point) => addPoint(id, point).apply(draft))
      return added.find(({ ok }) => !ok) ?? made
    },
  }
}

/** Each click is a point, and an edit of its own. Without a path to add to, the second click makes one. */
export function pathTool(editor: Editor, into?: { path: EntityId; before: EntityId | null }): ToolState {
  const { room, tools, viewport, world } = editor
  let target = into
  let first: Vec3 | undefined

  /** An undo, or a colleague, may have taken the path or its points since the last click. */
  function survey(event: PointerEvent) {
    if (target && !isAlive(room.scene, target.path)) target = undefined
    const { points = [], length = 0 } = target ? pathOf(world, target.path) : {}
    const next = points.findIndex(({ id }) => id === target?.before)
    const last = next < 0 ? points.at(-1) : points[next - 1]
    const clicked = spotAt(viewport.view, points, viewport.pixelOf(event))
    return {
      before: points[next]?.id ?? null,
      from: last?.at ?? (first && new Vector3(...first)),
      length,
      isOnLast: clicked !== undefined && clicked === last?.id,
      closesAt: next < 0 && points.length > 2 && clicked === points[0]?.id ? points[0]?.at : undefined,
      spot: spotInView(editor, viewport.rayAt(event)),
    }
  }

  function onClick(event: PointerEvent) {
    const { before, isOnLast, closesAt, spot } = survey(event)
    if (target && closesAt) report(runEdit(editor, setComponent(target.path, 'path', { closed: true })))
    if (isOnLast || closesAt) return tools.rest()
    if (target) return void report(runEdit(editor, addPoint(target.path, spot, before)))
    if (!first || String(first) === String(spot)) {
      first = spot
      return
    }
    const made = runEdit(editor, addPath(editor, [first, spot]))
    if (!report(made)) return
    target = { path: made.ids[0] as EntityId, before: null }
    first = undefined
    select(editor, made.ids)
  }

  return clickTool(editor, {
    name: PATH_TOOL,
    hints: {
      Click: 'add a point',
      'Click the first': 'close it',
      [describeKeys('Mod+Z')]: 'take one back',
      Enter: 'done',
    },
    onClick,
    onKey: ({ key, type }) => key === 'Enter' && type === 'keydown' && tools.rest(),
    aimAt(event) {
      const { from, length, isOnLast, closesAt, spot } = survey(event)
      const to = closesAt ?? new Vector3(...spot)
      if (isOnLast) return {}
      return { from, to, text: closesAt ? 'Close the path' : from && lengthText(length + from.distanceTo(to)) }
    },
  })
}
