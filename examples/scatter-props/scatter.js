// Scatters 500 props over a live scene. Whoever has it open sees them arrive.
//
//   MANYHANDS_TOKEN=… node examples/scatter-props/scatter.js SCENE [MODEL.glb]
import { readFile } from 'node:fs/promises'
import { basename } from 'node:path'
import { add, connect, placeModel } from 'manyhands/sdk'

const COUNT = 500
const RADIUS_METRES = 40
const GOLDEN_ANGLE_RAD = Math.PI * (3 - Math.sqrt(5))

const [scene, file] = process.argv.slice(2)
const { MANYHANDS_SERVER: server = 'http://127.0.0.1:4747', MANYHANDS_TOKEN: token } = process.env

/** Spread as a sunflower's seeds are: evenly, and in no rows. */
function poseOf(index) {
  const distance = RADIUS_METRES * Math.sqrt((index + 0.5) / COUNT)
  const angleRad = index * GOLDEN_ANGLE_RAD
  const turnRad = Math.random() * 2 * Math.PI
  const size = 0.6 + Math.random() * 0.8
  return {
    // A shape's origin is its middle, and a model's is usually its foot.
    position: [distance * Math.cos(angleRad), file ? 0 : size / 2, distance * Math.sin(angleRad)],
    rotation: [0, Math.sin(turnRad / 2), 0, Math.cos(turnRad / 2)],
    scale: [size, size, size],
  }
}

const room = await connect({ server, scene, token, name: 'Scatter script' })
try {
  // One upload serves every copy.
  const model = file && (await room.models.upload(basename(file), await readFile(file)))
  const prop = (pose) =>
    model ? placeModel(model, pose) : add({ name: 'Shrub', content: { kind: 'cone', color: '#4c8c4a' }, ...pose })

  // A list of commands is one edit: all of it happens, or none.
  const result = room.run(Array.from({ length: COUNT }, (_, index) => prop(poseOf(index))))
  if (!result.ok) throw new Error(result.message)
  await room.saved()
  console.log(`Scattered ${result.ids.length} props.`)
} finally {
  room.close()
}
