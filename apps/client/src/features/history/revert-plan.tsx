import type { Action, Conflict } from '@manyhands/protocol'
import { namesIn } from '@manyhands/scene/review'
import { Check, TriangleAlert } from 'lucide-react'

const MOST_CONFLICTS = 200

const IMPERATIVES: Record<Action['verb'], string> = {
  added: 'Add',
  defined: 'Define',
  deleted: 'Delete',
  'brought back': 'Bring back',
  purged: 'Purge',
  moved: 'Move back',
  rotated: 'Rotate back',
  scaled: 'Scale back',
  resized: 'Resize back',
  reparented: 'Reparent',
  reordered: 'Reorder',
  renamed: 'Undo the renaming of',
  edited: 'Undo the edits to',
  hid: 'Hide',
  showed: 'Show',
  pinned: 'Pin',
  unpinned: 'Unpin',
  replaced: 'Put back the file of',
  'made the prefab': 'Bring back the prefab',
  'applied changes to': 'Undo the changes to the prefab',
  unpacked: 'Unpack',
}

/** What a revert would do, and what it would leave. */
export function RevertPlan({ actions, conflicts }: { actions: Action[]; conflicts: Conflict[] }) {
  return (
    <>
      <h3 className="caption">{actions.length > 0 ? 'This will' : 'There is nothing to revert'}</h3>
      <ul aria-label="Changes">
        {actions.map((action) => (
          <li key={action.verb}>
            <Check color="var(--good)" />
            {IMPERATIVES[action.verb]} {namesIn(action)}
          </li>
        ))}
      </ul>
      {conflicts.length > 0 && <h3 className="caption">Conflicts, which stay as they are</h3>}
      <ul aria-label="Conflicts">
        {conflicts.slice(0, MOST_CONFLICTS).map(({ id, message }) => (
          <li key={`${id}/${message}`}>
            <TriangleAlert color="var(--warning)" />
            {message}
          </li>
        ))}
        {conflicts.length > MOST_CONFLICTS && <li>And {(conflicts.length - MOST_CONFLICTS).toLocaleString()} more.</li>}
      </ul>
    </>
  )
}
