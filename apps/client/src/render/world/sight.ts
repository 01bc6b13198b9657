import type { EntityId } from '@manyhands/protocol'

/** How much of the scene one person chooses to see. Nobody else's view changes with it. */
export interface Sight {
  /** Left out, with all that is inside them. */
  hidden: ReadonlySet<EntityId>
  /** Left out, while what is inside them stays. */
  hiddenParents: ReadonlySet<EntityId>
  /** The component types whose markers are left out. */
  hiddenTypes: ReadonlySet<string>
  /** If set, all else than these and what is inside them is dimmed. */
  focus: ReadonlySet<EntityId> | undefined
  /** The height above which nothing is drawn or hit. */
  cutHeight: number | undefined
}

export const FULL_SIGHT: Sight = {
  hidden: new Set(),
  hiddenParents: new Set(),
  hiddenTypes: new Set(),
  focus: undefined,
  cutHeight: undefined,
}

export const isPartial = ({ hidden, hiddenParents, focus, cutHeight }: Sight) =>
  hidden.size + hiddenParents.size > 0 || focus !== undefined || cutHeight !== undefined
