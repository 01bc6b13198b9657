import type { Problem } from '@manyhands/scene'
import {
  CircleCheck,
  Copy,
  Hash,
  type LucideIcon,
  PackageX,
  Route,
  TextCursorInput,
  TriangleAlert,
  Unlink,
} from 'lucide-react'
import { useState } from 'react'
import { useStore } from 'zustand'
import type { Editor } from '../../kernel/editor.ts'
import { frame } from '../../kernel/framing.ts'
import { openPanel } from '../../kernel/panels.ts'
import { select } from '../../kernel/selection.ts'
import { useEditor } from '../../kernel/use-editor.ts'
import { EmptyState } from '../../ui/empty-state.tsx'
import { ItemList, ListStatus } from '../../ui/list.tsx'
import { countOf } from '../../ui/wording.ts'
import { problems, watchProblems } from './watching.ts'
import './problems.css'

const PAGE = 100

const ICONS: Record<Problem['code'], LucideIcon> = {
  'broken-reference': Unlink,
  'wrong-reference': Unlink,
  'empty-field': TextCursorInput,
  'invalid-value': TriangleAlert,
  'short-path': Route,
  'missing-model': PackageX,
  doubled: Copy,
  'too-few': Hash,
  'too-many': Hash,
}

/** The list of what would go wrong in the game. */
export function activate(editor: Editor) {
  watchProblems(editor)
  editor.panels.add({
    id: 'problems',
    title: 'Problems',
    icon: TriangleAlert,
    dock: 'left',
    order: 30,
    component: ProblemsPanel,
    badge: ProblemCount,
  })
}

function ProblemCount() {
  const count = useStore(problems, ({ found }) => found?.length)
  return count ? (
    <span className="problem-count" role="img" aria-label={countOf(count, 'problem')}>
      {count > 99 ? '99+' : count}
    </span>
  ) : null
}

function ProblemsPanel() {
  const editor = useEditor()
  const { found } = useStore(problems)
  const [shown, setShown] = useState(PAGE)
  if (found?.length === 0) {
    return (
      <EmptyState icon={CircleCheck} title="No problems">
        Broken references, empty required fields, missing models and doubled pieces would show here.
      </EmptyState>
    )
  }
  return (
    <div className="list-scroller problems">
      <ItemList label="Problems">
        {found?.slice(0, shown).map((problem) => {
          const Icon = ICONS[problem.code]
          return (
            <li key={problem.key} className="item">
              <button type="button" className="item-head" onClick={() => goTo(editor, problem)}>
                <Icon />
                <span className="item-summary">{problem.message}</span>
              </button>
            </li>
          )
        })}
      </ItemList>
      <ListStatus items={found} showMore={found && found.length > shown ? () => setShown(shown + PAGE) : undefined} />
    </div>
  )
}

/** Of doubled pieces it selects all but the first, so that Delete mends it. With no entity, the scene's own data shows. */
function goTo(editor: Editor, { code, ids }: Problem) {
  select(editor, code === 'doubled' ? ids.slice(1) : ids)
  frame(editor, ids, { minRadius: 3 })
  openPanel(editor, 'inspector')
}
