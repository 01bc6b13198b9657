import { Bone, Matrix4, Skeleton, type SkinnedMesh } from 'three'
import { forgetPose } from '../geometry/surfaces.ts'
import type { Template } from './template.ts'

/** Stands for the model's root entity, where a node's index would. */
export const ROOT = -1

/** The joints and skins of one placed model. Each joint is where its part is, so every copy has its own pose. */
export class Rig {
  readonly #template: Template
  readonly #bones = new Map<number, Bone>()
  readonly #parts = new Map<number, { matrix: Matrix4 }>()
  readonly #skins = new Set<SkinnedMesh>()

  constructor(template: Template) {
    this.#template = template
  }

  /** Returns the function that undoes it, unless the node has been attached again since. */
  attach(node: number, worldMatrix: Matrix4) {
    const part = { matrix: worldMatrix }
    this.#parts.set(node, part)
    return () => void (this.#parts.get(node) === part && this.#parts.delete(node))
  }

  /** Gives a copy of a skin this model's joints in place of the file's. Returns the function that frees them. */
  bind(skin: SkinnedMesh, joints: readonly number[]) {
    const skeleton = new Skeleton(
      joints.map((joint) => this.#boneOf(joint)),
      skin.skeleton.boneInverses,
    )
    skin.bind(skeleton, new Matrix4())
    // A skin goes wherever its joints do, which its bounding sphere does not follow.
    skin.frustumCulled = false
    this.#skins.add(skin)
    return () => {
      this.#skins.delete(skin)
      skeleton.dispose()
    }
  }

  /** A joint whose part was deleted rests on its parent, as in the file. */
  pose() {
    const root = this.#parts.get(ROOT)?.matrix
    if (root) this.#boneOf(ROOT).matrixWorld.copy(root)
    for (const { index, parent = ROOT, restMatrix } of this.#template.nodes.values()) {
      const { matrixWorld } = this.#boneOf(index)
      const part = this.#parts.get(index)?.matrix
      if (part) matrixWorld.copy(part)
      else matrixWorld.multiplyMatrices(this.#boneOf(parent).matrixWorld, restMatrix)
    }
    for (const skin of this.#skins) {
      // glTF places a skin by its joints alone, so its own node's transform is cancelled.
      skin.bindMatrixInverse.copy(skin.matrixWorld).invert()
      forgetPose(skin)
    }
  }

  #boneOf(node: number): Bone {
    const bone = this.#bones.get(node) ?? new Bone()
    this.#bones.set(node, bone)
    return bone
  }
}
