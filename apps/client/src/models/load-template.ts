import { type GltfHierarchy, pathKey, placedNodes } from '@manyhands/scene'
import { Line, type Material, Mesh, MeshStandardMaterial, type Object3D, Points, Texture } from 'three'
import { MeshoptDecoder } from 'three/addons/libs/meshopt_decoder.module.js'
import { DRACO_GLTF_CONFIG, DRACOLoader } from 'three/addons/loaders/DRACOLoader.js'
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js'
import type { Drawable } from '../world/look.ts'
import { SKY } from './sky.ts'
import type { Template, TemplateNode } from './template.ts'

interface GltfJson extends GltfHierarchy {
  nodes?: { name?: string; children?: number[]; skin?: number }[]
  skins?: { joints: number[] }[]
}

// Both decoders are part of our own build, so nothing is fetched from elsewhere.
const loader = new GLTFLoader()
  .setDRACOLoader(new DRACOLoader().setDecoderPath(DRACO_GLTF_CONFIG).setWorkerLimit(2))
  .setMeshoptDecoder(MeshoptDecoder)

export async function loadTemplate(glb: ArrayBuffer): Promise<Template> {
  const { parser } = await loader.parseAsync(glb, '')
  const json: GltfJson = parser.json
  const placed = placedNodes(json)
  const objects: Object3D[] = await Promise.all(placed.map(({ index }) => parser.getDependency('node', index)))
  const isNode = new Set(objects)

  const nodes = new Map<string, TemplateNode>()
  for (const [at, { index, parent, path }] of placed.entries()) {
    const object = objects[at] as Object3D
    object.updateMatrix()
    nodes.set(pathKey(path), {
      index,
      parent: placed[parent ?? -1]?.index,
      restMatrix: object.matrix,
      primitives: primitivesOf(object, isNode),
      joints: json.skins?.[json.nodes?.[index]?.skin ?? -1]?.joints,
    })
  }

  const primitives = [...nodes.values()].flatMap((node) => node.primitives)
  const materials = new Set(primitives.flatMap(({ material }) => material))
  for (const material of materials) if (material instanceof MeshStandardMaterial) material.envMap = SKY
  return {
    nodes,
    hasSkins: [...nodes.values()].some(({ joints }) => joints),
    dispose() {
      for (const { geometry } of primitives) geometry.dispose()
      for (const material of materials) disposeMaterial(material)
    },
  }
}

/** The loader makes a node with several primitives a group of them, beside the node's own children. */
function primitivesOf(object: Object3D, isNode: ReadonlySet<Object3D>): Drawable[] {
  const own = object instanceof Mesh || object instanceof Line || object instanceof Points ? [object] : []
  return [...own, ...object.children.flatMap((child) => (isNode.has(child) ? [] : primitivesOf(child, isNode)))]
}

function disposeMaterial(material: Material) {
  material.dispose()
  for (const texture of Object.values(material)) {
    if (!(texture instanceof Texture) || texture === SKY) continue
    texture.dispose()
    if (texture.image instanceof ImageBitmap) texture.image.close()
  }
}
