import { type Direction, shownName } from '@manyhands/protocol'
import { namesIn } from '@manyhands/scene/review'
import { useMutation } from '@tanstack/react-query'
import { LoaderCircle, TriangleAlert } from 'lucide-react'
import type { ReactNode } from 'react'
import { useStore } from 'zustand'
import type { Editor } from '../../kernel/editor.ts'
import { switchTo } from '../../kernel/switching.ts'
import { useEditor } from '../../kernel/use-editor.ts'
import { showDialog } from '../../ui/form-dialog.tsx'
import { ListStatus } from '../../ui/list.tsx'
import { Problem } from '../../ui/problem.tsx'
import { toast } from '../../ui/toasts.ts'
import { TakeBackDialog } from '../history/take-back-merge.tsx'
import { ConflictList } from './conflicts.tsx'
import { frameVersions } from './drawing.ts'
import { openParentOf } from './family.ts'
import { endReview, reviewAgain } from './reviewing.ts'
import { reviewState, type Shown } from './state.ts'

const MOST_PROBLEMS = 100

export function MergePanel() {
  const editor = useEditor()
  const { direction, shown, failure } = useStore(reviewState)
  const parent = openParentOf(editor)?.name
  if (!direction) return null
  return (
    <>
      <div className="list-scroller merge-review">
        <h2>{direction === 'merge' ? `Merge into “${parent}”` : `Update from “${parent}”`}</h2>
        {shown && <Findings shown={shown} />}
        <ListStatus items={shown && [shown]} problem={failure} retry={reviewAgain} />
      </div>
      <Footer direction={direction} />
    </>
  )
}

function Findings({ shown: { review } }: { shown: Shown }) {
  const { actions, conflicts, notes, contributors } = review
  const problems = useStore(reviewState, (state) => state.problems)
  return (
    <>
      {contributors.length > 0 && <p className="byline">Work by {contributors.map(shownName).join(', ')}</p>}
      {conflicts.length > 0 && (
        <Section title="Conflicts" count={conflicts.length}>
          <ConflictList conflicts={conflicts} />
        </Section>
      )}
      <Section title="Changes">
        <ul aria-label="Changes">
          {actions.map((action) => (
            <Line key={action.verb} ids={action.ids}>
              <span>
                <b className="verb">{action.verb}</b> {namesIn(action)}
              </span>
            </Line>
          ))}
        </ul>
        {actions.length === 0 && (
          <p className="muted">{conflicts.length > 0 ? 'None so far.' : 'There is nothing new to bring.'}</p>
        )}
        {notes.map((note) => (
          <Problem key={note} text={note} />
        ))}
      </Section>
      <Section title="New problems" count={problems?.length}>
        <ul aria-label="New problems">
          {problems?.slice(0, MOST_PROBLEMS).map(({ key, ids, message }) => (
            <Line key={key} ids={ids}>
              <TriangleAlert color="var(--warning)" />
              {message}
            </Line>
          ))}
        </ul>
        {!problems?.length && <p className="muted">{problems ? 'None.' : 'Checking…'}</p>}
      </Section>
    </>
  )
}

function Section({ title, count, children }: { title: string; count?: number; children: ReactNode }) {
  return (
    <section>
      <h3 className="caption">{count ? `${title} · ${count.toLocaleString()}` : title}</h3>
      {children}
    </section>
  )
}

function Line({ ids, children }: { ids: string[]; children: ReactNode }) {
  const editor = useEditor()
  function look() {
    reviewState.setState({ focus: undefined })
    frameVersions(editor, ids)
  }
  return (
    <li>
      <button type="button" className="item-head" onClick={look}>
        {children}
      </button>
    </li>
  )
}

function Footer({ direction }: { direction: Direction }) {
  const editor = useEditor()
  const { shown, choices } = useStore(reviewState)
  const { isPending, error, mutate } = useMutation({ mutationFn: () => bring(editor, direction), onError: reviewAgain })
  const open = shown?.review.open.length ?? 0
  const hasWork = Boolean(shown && shown.review.actions.length + shown.review.conflicts.length > 0)
  const isReady = hasWork && open === 0 && shown?.choices === choices
  return (
    <footer className="merge-footer stack">
      <Problem text={error?.message} />
      <div className="row">
        <span className="grow byline">{open > 0 && `${open.toLocaleString()} to choose`}</span>
        <button type="button" className="button" onClick={() => endReview(editor)}>
          Cancel
        </button>
        <button type="button" className="button primary" disabled={!isReady} onClick={() => isPending || mutate()}>
          {isPending && <LoaderCircle className="spinning" />}
          {direction === 'merge' ? 'Merge' : 'Update'}
        </button>
      </div>
    </footer>
  )
}

async function bring(editor: Editor, direction: Direction) {
  const { branches, people } = editor.room
  const { id, checkpoint } = await branches.bring(direction, reviewState.getState().choices, people.me)
  const parent = openParentOf(editor)
  endReview(editor)
  reviewState.setState({ choices: {} })
  if (!id || !checkpoint || !parent) return void toast({ tone: 'info', text: 'There was nothing new to bring.' })
  if (direction === 'merge') {
    const action = { label: 'Open it', run: () => switchTo(editor, parent.id) }
    toast({ tone: 'info', text: `Merged into “${parent.name}”. Its History tab can take that back.`, action })
  } else {
    const action = { label: 'Take back', run: () => showDialog(<TakeBackDialog merge={id} since={checkpoint} />) }
    toast({ tone: 'info', text: `Updated from “${parent.name}”.`, action })
  }
}
