import { buildSolid, Gizmo, type Pose, screenToRay, type View } from 'manyhands/gizmo'
import { add, connect, ManyhandsError, update } from 'manyhands/sdk'

export async function dragNewCrate(view: View): Promise<Pose | undefined> {
  const room = await connect({ server: 'http://127.0.0.1:4747', scene: 'scene', token: 'token' })
  const made = room.run(add({ name: 'Crate', content: { kind: 'box' } }))
  if (!made.ok) throw new ManyhandsError('bad-request', made.message)

  const gizmo = new Gizmo()
  gizmo.configure({ mode: 'move' })
  buildSolid(gizmo)
  const moved = gizmo.update(screenToRay(view, 10, 20))
  // The two entries' types fit each other.
  if (moved) room.grab(made.ids).move(moved.delta)

  // @ts-expect-error A position has three numbers.
  room.run(update('crate', { position: [1, 2] }))
  // @ts-expect-error There is no such mode.
  gizmo.configure({ mode: 'twist' })
  // @ts-expect-error How a command works is not public.
  add({ content: { kind: 'box' } }).apply

  return room.shown('crate')
}
