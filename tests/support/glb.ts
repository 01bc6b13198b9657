// Small glTF files, made in code.

const padded = (bytes: Buffer, fill: number) => Buffer.concat([bytes, Buffer.alloc((4 - (bytes.length % 4)) % 4, fill)])

function chunk(type: string, data: Buffer) {
  const header = Buffer.alloc(8)
  header.writeUInt32LE(data.length)
  header.write(type, 4, 'latin1')
  return Buffer.concat([header, data])
}

/** Packs any JSON as a .glb, valid or not. */
export function packGlb(json: object, binary?: Buffer) {
  const chunks = [chunk('JSON', padded(Buffer.from(JSON.stringify(json)), 0x20))]
  if (binary) chunks.push(chunk('BIN\0', padded(binary, 0)))
  const file = Buffer.concat([Buffer.from('glTF\x02\0\0\0\0\0\0\0', 'latin1'), ...chunks])
  file.writeUInt32LE(file.length, 8)
  return file
}

/** The cube from -0.5 to 0.5, as twelve triangles. */
function cubeCorners() {
  const square = [-1, -1, 1, -1, 1, 1, -1, -1, 1, 1, -1, 1]
  const corners = []
  for (const axis of [0, 1, 2]) {
    for (const side of [1, -1]) {
      for (let at = 0; at < square.length; at += 2) {
        const corner = []
        corner[axis] = side / 2
        corner[(axis + 1) % 3] = (square[at] * side) / 2
        corner[(axis + 2) % 3] = square[at + 1] / 2
        corners.push(...corner)
      }
    }
  }
  return Buffer.from(new Float32Array(corners).buffer)
}

/** A metre cube named Crate, standing on the ground, with a flat Lid as its child. `changes` replace top-level keys. */
export function crateGlb({ color = [1, 0.4, 0, 1], ...changes }: Record<string, unknown> = {}) {
  const binary = cubeCorners()
  const json = {
    asset: { version: '2.0' },
    scene: 0,
    scenes: [{ nodes: [0] }],
    nodes: [
      { name: 'Crate', mesh: 0, translation: [0, 0.5, 0], children: [1] },
      { name: 'Lid', mesh: 0, translation: [0, 0.55, 0], scale: [1.1, 0.1, 1.1] },
    ],
    meshes: [{ name: 'Cube', primitives: [{ attributes: { POSITION: 0 }, material: 0 }] }],
    materials: [{ name: 'Paint', pbrMetallicRoughness: { baseColorFactor: color, metallicFactor: 0 } }],
    accessors: [
      { bufferView: 0, componentType: 5126, type: 'VEC3', count: 36, min: [-0.5, -0.5, -0.5], max: [0.5, 0.5, 0.5] },
    ],
    bufferViews: [{ buffer: 0, byteLength: binary.length, target: 34962 }],
    buffers: [{ byteLength: binary.length }],
  }
  return packGlb({ ...json, ...changes }, binary)
}
