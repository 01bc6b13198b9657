import type { CameraContent, LightContent } from '@manyhands/protocol'
import { type GltfHierarchy, pathKey, placedNodes } from '@manyhands/scene'
import {
  Camera,
  Color,
  DataTexture,
  DirectionalLight,
  EquirectangularReflectionMapping,
  Group,
  Light,
  Line,
  LinearFilter,
  type Material,
  MathUtils,
  Mesh,
  MeshPhysicalMaterial,
  MeshStandardMaterial,
  type Object3D,
  PerspectiveCamera,
  PointLight,
  Points,
  PointsMaterial,
  SpotLight,
  type WebGLRenderer,
} from 'three'
import type { GLTFLoader, GLTFParser } from 'three/addons/loaders/GLTFLoader.js'
import { Holdings } from '../batching/pool.ts'
import type { Drawable } from '../batching/renderable.ts'
import { countUnreadTextures, findingImagesBy } from '../three-internals/gltf-texture-cache.ts'
import { withGltfLoader } from './gltf-loader.ts'
import { prototypesOf } from './prototypes.ts'
import { leaseImage, shareTextures } from './shared-textures.ts'
import type { Template, TemplateNode } from './template.ts'

interface GltfJson extends GltfHierarchy {
  nodes?: { name?: string; children?: number[]; skin?: number }[]
  skins?: { joints: number[] }[]
}

/** glTF gives points no size, and one pixel is too little to see or to click. */
const POINT_PX = 4

export async function loadTemplate(glb: ArrayBuffer, renderer: WebGLRenderer): Promise<Template> {
  const holdings = new Holdings()
  const sharedImages = findingImagesBy((bytes, decode) => holdings.hold(leaseImage(bytes, decode)))
  try {
    const parse = (loader: GLTFLoader) => loader.register(sharedImages).parseAsync(glb, '').catch(explain)
    return await templateOf((await withGltfLoader(renderer, parse)).parser, holdings)
  } catch (error) {
    holdings.release()
    throw error
  }
}

/** `holdings` takes what it shares with other files. */
async function templateOf(parser: GLTFParser, holdings: Holdings): Promise<Template> {
  const json: GltfJson = parser.json
  const placed = placedNodes(json)
  const objects: Object3D[] = await Promise.all(placed.map(({ index }) => parser.getDependency('node', index)))
  const isNode = new Set(objects)
  const piecesOfNodes = objects.map((object) => piecesOf(object, isNode))
  const primitives = piecesOfNodes.flat().filter(isDrawable)
  const materials = new Set(primitives.flatMap(({ material }) => material))
  for (const material of materials) {
    shareTextures(material, holdings)
    if (needsSky(material)) material.envMap = SKY
    if (material instanceof PointsMaterial) material.size = POINT_PX
  }
  const prototypes = prototypesOf(primitives, holdings)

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
      lightOrCamera: pieces.map(lightOrCameraOf).find(Boolean),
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
      for (const material of materials) material.dispose()
      holdings.release()
    },
  }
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

const [WIDTH, HEIGHT] = [64, 32]
const [BELOW, ABOVE] = [new Color('#4b4947'), new Color('#b4bdd0')]

function paint(): Uint8Array {
  const pixels = new Uint8Array(WIDTH * HEIGHT * 4)
  for (let row = 0; row < HEIGHT; row++) {
    const { r, g, b } = BELOW.clone().lerp(ABOVE, MathUtils.smoothstep(row / HEIGHT, 0.4, 0.6))
    for (let column = 0; column < WIDTH; column++)
      pixels.set([r * 255, g * 255, b * 255, 255], (row * WIDTH + column) * 4)
  }
  return pixels
}

/** The sky adds light. A plain material goes without it, as the editor's own shapes do, so that both look alike. */
const needsSky = (material: Material): material is MeshStandardMaterial =>
  material instanceof MeshPhysicalMaterial || (material instanceof MeshStandardMaterial && material.metalness > 0)

/** Something for metal to reflect, without which it is black. */
const SKY = Object.assign(new DataTexture(paint(), WIDTH, HEIGHT), {
  mapping: EquirectangularReflectionMapping,
  magFilter: LinearFilter,
  needsUpdate: true,
})

/** A model's light or camera, described as one of the editor's own, so that it shines and shows as they do. */
function lightOrCameraOf(object: Object3D): LightContent | CameraContent | undefined {
  if (object instanceof PerspectiveCamera) {
    return { kind: 'camera', fovDeg: object.fov, near: object.near, far: object.far }
  }
  if (object instanceof Camera) return { kind: 'camera' }
  if (object instanceof DirectionalLight) return { ...lightBasicsOf(object), type: 'directional' }
  if (object instanceof PointLight) return { ...lightBasicsOf(object), type: 'point', range: object.distance }
  if (!(object instanceof SpotLight)) return undefined
  const cone = { angleDeg: MathUtils.radToDeg(object.angle), softness: object.penumbra }
  return { ...lightBasicsOf(object), type: 'spot', range: object.distance, ...cone }
}

const lightBasicsOf = ({ color, intensity }: DirectionalLight | PointLight | SpotLight) =>
  ({ kind: 'light', color: `#${color.getHexString()}`, intensity }) as const
