// What a script in the docs may take for granted. It is loaded first, and an example's own names hide these.
import assert from 'node:assert/strict'
import * as gizmoLibrary from 'manyhands/gizmo'
import * as sdk from 'manyhands/sdk'

const { SERVER: server, SCENE: scene, TOKEN: token } = process.env
const room = await sdk.connect({ server, scene, token, name: 'Reader' })
const idsOf = (name) => room.scene.all().flatMap((entity) => (entity.name.startsWith(name) ? entity.id : []))

// An example seldom looks at a result, and a refused command must fail the test all the same.
const run = room.run.bind(room)
room.run = (command) => {
  const result = run(command)
  assert(result.ok, result.message)
  return result
}
room.on('refused', ({ message }) => assert.fail(message))

// A camera 10 m up the Z axis, and a target at the origin.
const IDENTITY = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1]
const view = {
  viewMatrix: IDENTITY.with(14, -10),
  projectionMatrix: [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, -1, -1, 0, 0, -0.2, 0],
  width: 800,
  height: 800,
}
const pose = { position: [0, 0, 0], rotation: [0, 0, 0, 1], scale: [1, 1, 1] }
const targetsAtGrab = [{ id: 'crate', parentWorld: IDENTITY, pose }]
const gizmo = new gizmoLibrary.Gizmo()
gizmo.setView(view)
gizmo.setTargets(targetsAtGrab)
const [ON_X_ARM, FURTHER_RIGHT] = [460, 540].map((offsetX) => ({ offsetX, offsetY: 400, pointerId: 1 }))
gizmo.begin(gizmoLibrary.screenToRay(view, ON_X_ARM.offsetX, 400))
const { cue, delta, amount } = gizmo.update(gizmoLibrary.screenToRay(view, FURTHER_RIGHT.offsetX, 400))
gizmo.end()
const canvas = { setPointerCapture() {} }

Object.assign(globalThis, gizmoLibrary, sdk, view, pose, {
  ...{ server, scene, token, room, id: idsOf('Table')[0], ids: idsOf('Chair'), chairs: idsOf('Chair') },
  ...{ view, parentWorld: IDENTITY, targetsAtGrab, gizmo, cue, delta, amount, canvas },
  draw: (solids) => console.log(`Drew ${solids.length} solids`),
  preview() {},
  commit: (poses) => console.log(`Committed ${JSON.stringify([...poses.values()])}`),

  /** Runs after the example. If that listens to the canvas, it gets a drag of 2 m. */
  async afterExample() {
    canvas.onpointerdown?.(ON_X_ARM)
    canvas.onpointermove?.(FURTHER_RIGHT)
    canvas.onpointerup?.(FURTHER_RIGHT)
    await room.saved()
    room.close()
  },
})
