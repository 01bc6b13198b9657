import { type GltfHierarchy, pathKey, placedNodes } from '@manyhands/scene'
import {
  Group,
  Light,
  Line,
  type Material,
  Mesh,
  MeshStandardMaterial,
  type Object3D,
  Points,
  PointsMaterial,
  Texture,
  type WebGLRenderer,
} from 'three'
import type { GLTFParser } from 'three/addons/loaders/GLTFLoader.js'
import type { Drawable } from '../world/look.ts'
import { gltfLoaderFor } from './gltf-loader.ts'
import { asFixture } from './node-fixture.ts'
import { prototypesOf } from './prototypes.ts'
import { SKY } from './sky.ts'
import type { Template, TemplateNode } from './template.ts'

interface GltfJson extends GltfHierarchy {
  nodes?: { name?: string; children?: number[]; skin?: number }[]
  skins?: { joints: number[] }[]
}

/** glTF gives points no size, and one pixel is too little to see or to click. */
const POINT_PX = 4

export async function loadTemplate(glb: ArrayBuffer, renderer: WebGLRenderer): Promise<Template> {
  const { parser } = await gltfLoaderFor(renderer).parseAsync(glb, '').catch(explain)
  const json: GltfJson = parser.json
  const placed = placedNodes(json)
  const objects: Object3D[] = await Promise.all(placed.map(({ index }) => parser.getDependency('node', index)))
  const isNode = new Set(objects)
  const piecesOfNodes = objects.map((object) => piecesOf(object, isNode))
  const primitives = piecesOfNodes.flat().filter(isDrawable)
  const materials = new Set(primitives.flatMap(({ material }) => material))
  for (const material of materials) {
    if (material instanceof MeshStandardMaterial) material.envMap = SKY
    if (material instanceof PointsMaterial) material.size = POINT_PX
  }
  const prototypes = prototypesOf(primitives)
  for (const { material } of prototypes.values()) materials.add(material)

  const nodes = new Map<string, TemplateNode>()
  const original = new Group()
  for (const [at, { index, parent, path }] of placed.entries()) {
    const object = objects[at] as Object3D
    const pieces = piecesOfNodes[at] ?? []
    const drawables = pieces.filter(isDrawable)
    object.updateMatrix()
    if (parent === null) original.add(object)
    for (const piece of pieces) if (piece instanceof Light) piece.layers.disableAll()
    nodes.set(pathKey(path), {
      index,
      parent: placed[parent ?? -1]?.index,
      restMatrix: object.matrix,
      prototypes: drawables.flatMap((each) => prototypes.get(each) ?? []),
      objects: drawables.filter((each) => !prototypes.has(each)),
      fixture: pieces.map(asFixture).find(Boolean),
      joints: json.skins?.[json.nodes?.[index]?.skin ?? -1]?.joints,
    })
  }

  return {
    nodes,
    original,
    hasSkins: [...nodes.values()].some(({ joints }) => joints),
    unreadTextures: await countUnreadTextures(parser),
    dispose() {
      for (const { geometry } of primitives) geometry.dispose()
      for (const { stretch } of prototypes.values()) stretch.buffers.dispose()
      for (const material of materials) disposeMaterial(material)
    },
  }
}

/** The loader goes on without a texture that it cannot decode, and only its cache tells of that. */
async function countUnreadTextures(parser: GLTFParser & { textureCache?: Record<string, Promise<Texture | null>> }) {
  const textures = await Promise.all(Object.values(parser.textureCache ?? {}))
  return textures.filter((texture) => !texture).length
}

/** The Draco worker rejects with its message to the page, which is not an `Error`. */
function explain(cause: Error | { error: string }): never {
  const reason = cause instanceof Error ? cause.message : cause.error
  throw new Error(`Its data could not be decoded (${String(reason).replace(/^THREE\.\w+: /, '')}).`, { cause })
}

/** The loader makes a node with several primitives, or with a light too, a group of them beside its own children. */
const piecesOf = (object: Object3D, isNode: ReadonlySet<Object3D>): Object3D[] => [
  object,
  ...object.children.flatMap((child) => (isNode.has(child) ? [] : piecesOf(child, isNode))),
]

const isDrawable = (object: Object3D): object is Drawable =>
  object instanceof Mesh || object instanceof Line || object instanceof Points

function disposeMaterial(material: Material) {
  material.dispose()
  for (const texture of Object.values(material)) {
    if (!(texture instanceof Texture) || texture === SKY) continue
    texture.dispose()
    if (texture.image instanceof ImageBitmap) texture.image.close()
  }
}
