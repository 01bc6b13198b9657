import type { EntityId } from '@manyhands/protocol'
import { inSceneOrder, nearestAmong, type SceneView } from '@manyhands/scene'
import { Bone, Matrix4, Skeleton, type SkinnedMesh, Vector3 } from 'three'
import { forgetPose } from '../geometry/surfaces.ts'
import { relativeTo } from '../render-origin.ts'
import type { Template, TemplateNode } from './template.ts'

/** Stands for the model's root entity, where a node's index would. */
export const ROOT = -1

interface Part {
  id: EntityId
  node: number
  matrix: Matrix4
}

/**
 * The joints and skins of one placed model. Each joint is where its part is, so every copy has its own pose.
 * Where a joint's part has been duplicated, each skin follows the nearest in the tree, as it does in an export.
 */
export class Rig {
  readonly #nodes: Map<number, TemplateNode>
  readonly #parts = new Map<EntityId, Part>()
  readonly #skins = new Map<SkinnedMesh, { id: EntityId; joints: readonly number[] }>()

  constructor(template: Template) {
    this.#nodes = new Map([...template.nodes.values()].map((node) => [node.index, node]))
  }

  /** Returns the function that undoes it, unless the entity has been attached again since. */
  attach(id: EntityId, node: number, worldMatrix: Matrix4) {
    const part = { id, node, matrix: worldMatrix }
    this.#parts.set(id, part)
    return () => void (this.#parts.get(id) === part && this.#parts.delete(id))
  }

  /** Gives an entity's copy of a skin joints of its own, in place of the file's. Returns the function that frees them. */
  bind(id: EntityId, skin: SkinnedMesh, joints: readonly number[]) {
    const skeleton = new Skeleton(
      joints.map(() => new Bone()),
      skin.skeleton.boneInverses,
    )
    skin.bind(skeleton, new Matrix4())
    // A skin goes wherever its joints do, which its bounding sphere does not follow.
    skin.frustumCulled = false
    this.#skins.set(skin, { id, joints })
    return () => {
      this.#skins.delete(skin)
      skeleton.dispose()
    }
  }

  pose(scene: SceneView) {
    const finders = this.#finders(scene)
    /** A joint whose part was deleted rests on its parent, as in the file. */
    const place = (node: number, from: EntityId, into: Matrix4): Matrix4 => {
      const part = this.#parts.get(finders.get(node)?.(from) ?? '')
      const inFile = this.#nodes.get(node)
      if (part) return into.copy(part.matrix)
      return inFile ? place(inFile.parent ?? ROOT, from, into).multiply(inFile.restMatrix) : into.identity()
    }
    for (const [skin, { id, joints }] of this.#skins) {
      for (const [at, bone] of skin.skeleton.bones.entries()) place(joints[at] ?? ROOT, id, bone.matrixWorld)
      // glTF places a skin by its joints alone, so its own node's transform is cancelled.
      // Both are measured from the skin's own place, since the GPU gets them as float32.
      const origin = new Vector3().setFromMatrixPosition(skin.matrix)
      for (const { matrixWorld } of skin.skeleton.bones) relativeTo(origin, matrixWorld)
      relativeTo(origin, skin.bindMatrixInverse.copy(skin.matrix)).invert()
      forgetPose(skin)
    }
  }

  #finders(scene: SceneView) {
    const hasTwins = new Set([...this.#parts.values()].map(({ node }) => node)).size < this.#parts.size
    const ids = [...this.#parts.keys()]
    const twins = new Map<number | undefined, EntityId[]>()
    for (const id of hasTwins ? inSceneOrder(scene, ids) : ids) {
      const node = this.#parts.get(id)?.node
      if (!twins.get(node)?.push(id)) twins.set(node, [id])
    }
    const parentOf = (id: EntityId) => scene.value('placements', id)?.parent ?? undefined
    return new Map([...twins].map(([node, all]) => [node, nearestAmong(all, parentOf)]))
  }
}
