import type { FieldDelta, Pose, Vec3 } from '@manyhands/gizmo-core'
import { plainEulerDegOfQuat, quatOfEulerDeg } from '@manyhands/gizmo-core/math'
import { type EntityId, LIMITS } from '@manyhands/protocol'
import { update } from '@manyhands/scene'
import type { LiveRoom } from '@manyhands/sdk/internal'
import type { Editor } from '../../kernel/editor.ts'
import { reasonOf, report, runEdit } from '../../kernel/edits.ts'
import { anglesOf, rememberAngles, storeAngles } from './typed-angles.ts'
import { type NumberSource, type Scrub, shared } from './values.ts'

type Field = FieldDelta['field']
type Axis = FieldDelta['axis']

/** An entity's X, Y and Z, as the inspector shows them. */
type Triple = { id: EntityId; values: Vec3 }

const AXES = [0, 1, 2] as const
const REST = { position: 0, rotation: 0, scale: 1 }

const valuesOf = (id: EntityId, pose: Pose, field: Field) =>
  field === 'rotation' ? anglesOf(id, pose.rotation) : pose[field]

const withAxis = ({ id, values }: Triple, axis: Axis, value: number): Triple => ({
  id,
  values: values.with(axis, value) as Vec3,
})

/** The three fields of a row. They show live drags too. */
export function poseSources(editor: Editor, ids: readonly EntityId[], field: Field): NumberSource[] {
  const { room } = editor
  const shown = read(room, ids, field)
  return AXES.map((axis) => ({
    value: shared(shown, ({ values }) => values[axis]),
    change(next) {
      const triples = read(room, ids, field).map((triple) => withAxis(triple, axis, next(triple.values[axis])))
      if (triples.some(({ values }) => Math.abs(values[axis]) > LIMITS.magnitude)) {
        return `It must be within ±${LIMITS.magnitude.toLocaleString()}.`
      }
      return reasonOf(write(editor, triples, field))
    },
    scrub: () => scrub(room, ids, field, axis),
  }))
}

/** Whether there is anything to reset, whatever a drag is showing. */
export function isPosed({ room }: Editor, ids: readonly EntityId[], field: Field): boolean {
  return ids.some((id) => {
    const pose = room.scene.value('placements', id)
    return pose && valuesOf(id, pose, field).some((value) => value !== REST[field])
  })
}

export function resetPose(editor: Editor, ids: readonly EntityId[], field: Field) {
  const values: Vec3 = [REST[field], REST[field], REST[field]]
  report(
    write(
      editor,
      ids.map((id) => ({ id, values })),
      field,
    ),
  )
}

function read(room: LiveRoom, ids: readonly EntityId[], field: Field): Triple[] {
  return ids.flatMap((id) => {
    const pose = room.livePose(id) ?? room.scene.value('placements', id)
    return pose ? { id, values: valuesOf(id, pose, field) } : []
  })
}

function write(editor: Editor, triples: Triple[], field: Field) {
  const isTurn = field === 'rotation'
  const result = runEdit(
    editor,
    triples.map(({ id, values }) => update(id, { [field]: isTurn ? quatOfEulerDeg(values) : values })),
  )
  if (isTurn && result.ok) {
    for (const { id, values } of triples) rememberAngles(id, values)
    storeAngles()
  }
  return result
}

function scrub(room: LiveRoom, ids: readonly EntityId[], field: Field, axis: Axis): Scrub {
  const turning = field === 'rotation' ? read(room, ids, field) : []
  const sign = axis === 1 && turning[0] && isOtherSolution(turning[0].values) ? -1 : 1
  const showAngles = (offset: number) => {
    for (const start of turning) rememberAngles(start.id, withAxis(start, axis, start.values[axis] + offset).values)
  }

  const grab = room.grab(ids)
  grab.ended.then((result) => {
    if (result.ok) return storeAngles()
    showAngles(0)
    if (result.code !== 'cancelled') report(result)
  })
  return {
    move(offset) {
      showAngles(offset)
      grab.move({ field, axis, offset: sign * offset })
    },
    commit: () => void grab.commit(),
    cancel: () => grab.cancel(),
  }
}

/** Each rotation has two sets of Euler angles. A drag uses the plain one, and in the other Y runs the opposite way. */
function isOtherSolution(anglesDeg: Vec3): boolean {
  const apartDeg = anglesDeg[0] - plainEulerDegOfQuat(quatOfEulerDeg(anglesDeg))[0]
  return Math.cos((apartDeg * Math.PI) / 180) < 0
}
