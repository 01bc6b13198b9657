import type { Vec3 } from '@manyhands/gizmo-core'
import { randomId } from '@manyhands/protocol'
import { add, type Command, inTurn, numberingOf, playerBodyOf } from '@manyhands/scene'

interface Limb {
  name: string
  kind: 'box' | 'sphere' | 'cylinder'
  position: Vec3
  size: Vec3
}

const bothSides = (name: string, x: number, y: number, size: Vec3): Limb[] => [
  { name: `Left ${name}`, kind: 'cylinder', position: [-x, y, 0], size },
  { name: `Right ${name}`, kind: 'cylinder', position: [x, y, 0], size },
]

/** A person of height 1, who stands on the origin and looks down -Z, as a camera does. */
export const LIMBS: readonly Limb[] = [
  { name: 'Head', kind: 'sphere', position: [0, 0.925, 0], size: [0.125, 0.15, 0.135] },
  { name: 'Visor', kind: 'box', position: [0, 0.93, -0.05], size: [0.09, 0.03, 0.05] },
  { name: 'Body', kind: 'cylinder', position: [0, 0.655, 0], size: [0.21, 0.37, 0.13] },
  ...bothSides('arm', 0.135, 0.64, [0.055, 0.38, 0.055]),
  ...bothSides('leg', 0.055, 0.24, [0.085, 0.48, 0.085]),
]

const COLOR = '#f08a3c'

/** One of the player's height, for scale. It is for the editor only, so it stops no walker and is in no game. */
export const addFigure = (position: Vec3, headingRad: number): Command => ({
  label: 'Add',
  apply(draft) {
    const { height } = playerBodyOf(draft)
    const inMetres = (shares: Vec3) => shares.map((share) => Number((share * height).toFixed(4))) as Vec3
    const id = randomId()
    const name = numberingOf(draft, draft.childrenOf(null)).claim('Figure')
    const rotation = [0, Math.sin(headingRad / 2), 0, Math.cos(headingRad / 2)] as const
    const root = add({
      id,
      name,
      content: { kind: 'group' },
      position,
      rotation: [...rotation],
      components: { editorOnly: {} },
    })
    const limbs = LIMBS.map(({ name, kind, position, size }) =>
      add({
        name,
        parent: id,
        content: { kind, color: COLOR },
        position: inMetres(position),
        shape: { size: inMetres(size) },
      }),
    )
    const made = inTurn('Add', [root, ...limbs]).apply(draft)
    return made.ok ? { ok: true, ids: [id] } : made
  },
})
