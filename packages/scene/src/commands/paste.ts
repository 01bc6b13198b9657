import { IDENTITY } from '@manyhands/gizmo-core/math'
import { type EntityId, randomId } from '@manyhands/protocol'
import { readClipboard } from '../clipboard.ts'
import { type Command, notFound } from '../plan.ts'
import { isAlive } from '../tree.ts'
import { insert } from './add.ts'
import { numberingOf, repointed } from './copies.ts'
import { PastedModels } from './pasted-models.ts'
import { flatParent, intoSpaceOf, restated } from './placing.ts'

export interface PasteOptions {
  /** The top of the scene by default. */
  parent?: EntityId | null
}

/** Adds copied entities where they stood in the world, or the nearest without shear. Gives the top-most of them. */
export const paste = (text: string, { parent = null }: PasteOptions = {}): Command => ({
  label: 'Paste',
  apply(draft) {
    const read = readClipboard(text)
    if (!read.ok) return read
    if (parent !== null && !isAlive(draft, parent)) return notFound(parent)
    const intoParent = intoSpaceOf(draft, parent)
    if (!intoParent) return flatParent()

    const { entities, models } = read.clipboard
    const copies = new Map(entities.map(({ id }) => [id, randomId()]))
    const arrivals = entities.map(({ parentWorld = IDENTITY, ...entity }) => ({
      ...entity,
      ...(entity.parent === null && restated(entity, parentWorld, intoParent)),
      id: copies.get(entity.id) ?? entity.id,
      parent: copies.get(entity.parent ?? '') ?? parent,
      content: repointed(entity.content, copies),
    }))

    const pastedModels = new PastedModels(draft, models, copies)
    const numbering = numberingOf(draft, draft.childrenOf(parent))
    const tops = []
    for (const entity of arrivals.flatMap((each) => pastedModels.connect(each))) {
      const isTop = entity.parent === parent
      insert(draft, { ...entity, name: isTop ? numbering.claim(entity.name) : entity.name }, entity.id)
      if (isTop) tops.push(entity.id)
    }
    return { ok: true, ids: tops }
  },
})
