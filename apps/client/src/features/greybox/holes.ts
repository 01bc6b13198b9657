import type { EntityId } from '@manyhands/protocol'
import { type Command, describe, isHole, lineage, reparent, shapeOf, update } from '@manyhands/scene'
import { Box3, Vector3 } from 'three'
import type { Editor } from '../../kernel/editor.ts'
import { addWorldBox } from '../../render/geometry/surfaces.ts'
import { loadCutter } from '../../render/world/cutter.ts'
import { HOLE_MATERIAL } from '../../render/world/shape-renderable.ts'
import { toast } from '../../ui/toasts.ts'
import { greyboxSettings } from './state.ts'

const RETRY_MS = 5_000

/** Fetches what cuts holes when the scene first has one, and shows the holes themselves to those who can move them. */
export function installHoles(editor: Editor) {
  const { world, viewport, tools } = editor
  let isAsked = false

  async function load(isFirstTry = true) {
    try {
      world.cuts.cutter = await loadCutter()
      viewport.invalidateShadows()
    } catch {
      if (isFirstTry) toast({ tone: 'problem', text: 'Holes will be cut as soon as the server can be reached.' })
      setTimeout(() => load(false), RETRY_MS)
    }
  }

  world.cuts.onWanted = () => {
    if (!isAsked) load()
    isAsked = true
  }
  world.cuts.onProblem = (id, problem) =>
    toast({ tone: 'problem', text: `${describe(world.scene, id, 'A shape')} is not cut: ${problem}.` })

  greyboxSettings.subscribe(viewport.invalidate)
  viewport.beforeFrame(() => {
    HOLE_MATERIAL.visible = greyboxSettings.getState().showsHoles && tools.current.name !== 'walking'
  })
}

/** One that would cut nothing where it is in the tree is put inside the shape that it overlaps most. */
export function makeHole(editor: Editor, id: EntityId): Command[] {
  const { world, room } = editor
  const { scene } = room
  const own = addWorldBox(new Box3(), world.renderableOf(id))
  const overlapped = [...world.search((box) => box.intersectsBox(own))]
    .filter(([other]) => shapeOf(scene, other) && !isHole(scene, other) && !lineage(scene, other).includes(id))
    .map(([other, box]) => {
      const { x, y, z } = box.clone().intersect(own).getSize(new Vector3())
      return { other, volume: x * y * z }
    })
    .sort((a, b) => b.volume - a.volume)

  const parent = scene.value('placements', id)?.parent ?? ''
  const isGroup = scene.value('contents', parent)?.kind === 'group'
  const cuts = overlapped.some(({ other }) => (isGroup ? lineage(scene, other).includes(parent) : other === parent))
  const target = cuts ? undefined : overlapped[0]?.other
  return [update(id, { shape: { hole: true } }), ...(target === undefined ? [] : [reparent(id, target)])]
}
