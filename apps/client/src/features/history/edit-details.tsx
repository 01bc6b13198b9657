import type { Change } from '@manyhands/protocol'
import { nameOfEntity } from '../../kernel/names.tsx'
import { useList } from '../../kernel/server-queries.ts'
import { useEditor } from '../../kernel/use-editor.ts'
import { ListStatus } from '../../ui/list.tsx'
import { differencesOf } from './differences.ts'
import './activity.css'

const CHANGES_AT_A_TIME = 20

/** What one edit changed, from what to what. */
export function EditDetails({ edit }: { edit: number }) {
  const { review, scene } = useEditor().room
  const list = useList<Change>(
    ['changes-of-edit', edit],
    (page) => review.changesOf(edit, page).then(({ changes, next }) => ({ items: changes as Change[], next })),

    CHANGES_AT_A_TIME,
  )
  const differences = list.items?.flatMap((change) => differencesOf(scene, change)) ?? []
  return (
    <>
      {[...new Set(differences.map(({ id }) => id))].map((id) => (
        <section key={id} className="differences">
          <h3 className="truncated">{nameOfEntity(scene, id)}</h3>
          <dl>
            {differences
              .filter((each) => each.id === id)
              .map(({ field, before, after }) => (
                <div key={field}>
                  <dt className="truncated">{field}</dt>
                  <dd>
                    {before !== undefined && <span className="muted">{before} → </span>}
                    <span>{after}</span>
                  </dd>
                </div>
              ))}
          </dl>
        </section>
      ))}
      <ListStatus {...list} />
    </>
  )
}
