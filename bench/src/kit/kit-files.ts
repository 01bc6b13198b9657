import { existsSync } from 'node:fs'
import { readdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { crc32, deflateSync } from 'node:zlib'
import { SphereGeometry } from 'three'
import { GlbWriter } from '../support/glb.ts'

const MODELS = 203
const FOLDER = process.env.BENCH_KIT ?? fileURLToPath(new URL('../../../../shared/kits/dungeon', import.meta.url))

export interface Kit {
  origin: string
  files: { path: string; bytes: Buffer }[]
}

export const realKit = async (): Promise<Kit | undefined> => {
  if (!existsSync(FOLDER)) return undefined
  const paths = (await readdir(FOLDER, { recursive: true })).filter((path) => path.endsWith('.glb')).sort()
  const files = await Promise.all(paths.map(async (path) => ({ path, bytes: await readFile(join(FOLDER, path)) })))
  return { origin: 'a real kit', files }
}

/** Like a real one: each file has one mesh of about 750 vertices, and embeds the same image and material. */
export function generatedKit(imagePx: number): Kit {
  const image = gradientPng(imagePx)
  const files = Array.from({ length: MODELS }, (_, index) => {
    const writer = new GlbWriter()
    const shape = new SphereGeometry(1, 20 + (index % 21), 23).scale(1, 0.5 + index / MODELS, 1)
    const bytes = writer.finish({
      scenes: [{ nodes: [0] }],
      nodes: [{ name: `piece_${index}`, mesh: 0 }],
      meshes: [{ primitives: [{ ...writer.primitive(shape), material: 0 }] }],
      materials: [{ pbrMetallicRoughness: { baseColorTexture: { index: 0 }, metallicFactor: 0 } }],
      textures: [{ source: 0 }],
      images: [{ mimeType: 'image/png', bufferView: writer.view(image) }],
    })
    return { path: `piece_${index}.glb`, bytes }
  })
  return { origin: 'a generated kit', files }
}

function gradientPng(sizePx: number): Buffer {
  const word = (value: number) => Buffer.from(new Uint32Array([value]).buffer).swap32()
  const chunk = (type: string, data: Buffer) => {
    const body = Buffer.concat([Buffer.from(type), data])
    return Buffer.concat([word(data.length), body, word(crc32(body))])
  }
  // Each row starts with the number of its filter.
  const rows = Array.from({ length: sizePx }, (_, row) => Buffer.alloc(1 + 4 * sizePx, 128 + (row % 128)).fill(0, 0, 1))
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    chunk('IHDR', Buffer.concat([word(sizePx), word(sizePx), Buffer.from([8, 6, 0, 0, 0])])),
    chunk('IDAT', deflateSync(Buffer.concat(rows))),
    chunk('IEND', Buffer.alloc(0)),
  ])
}

export const jsonOf = (glb: Buffer) => JSON.parse(String(glb.subarray(20, 20 + glb.readUInt32LE(12))))
