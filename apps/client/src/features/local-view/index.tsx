import type { EntityId } from '@manyhands/protocol'
import { lineage } from '@manyhands/scene'
import { EyeClosed, ScanEye, Slice, View } from 'lucide-react'
import type { Editor } from '../../kernel/editor.ts'
import { select, selectedRoots } from '../../kernel/selection.ts'
import { see } from '../../kernel/sight.ts'
import { worldBounds } from '../../render/world/bounds.ts'
import { FULL_SIGHT } from '../../render/world/sight.ts'
import { LocalViewBar } from './local-view-bar.tsx'
import { localView } from './state.ts'

/** Over a person's head, and under most ceilings. */
const CUT_ABOVE_FLOOR_M = 2.5

/** Hiding, isolating and cutting away, for this tab alone. None of it is an edit, so viewers can do it too. */
export function activate(editor: Editor) {
  const { commands, state } = editor
  const sight = () => state.getState().sight
  const hasSelection = () => state.getState().selection.size > 0
  const isIsolating = () => localView.getState().isolated !== undefined

  editor.changes.track(localView)
  localView.subscribe(({ hidden, isolated }) => {
    const { parents, others } = isolated ?? { parents: FULL_SIGHT.hiddenParents, others: [] }
    see(editor, { hidden: new Set([...hidden, ...others]), hiddenParents: parents })
  })

  commands.add(
    {
      id: 'entity.hide-for-me',
      title: 'Hide for me',
      icon: EyeClosed,
      keys: ['Shift+H'],
      order: 1,
      isEnabled: hasSelection,
      run() {
        localView.setState(({ hidden }) => ({ hidden: [...new Set([...hidden, ...selectedRoots(editor)])] }))
        select(editor, [])
      },
    },
    {
      id: 'entity.isolate',
      title: 'Isolate for me',
      icon: ScanEye,
      keys: ['I'],
      order: 1,
      isEnabled: () => hasSelection() || isIsolating(),
      isActive: isIsolating,
      run: () => localView.setState({ isolated: isIsolating() ? undefined : around(editor, selectedRoots(editor)) }),
    },
    {
      id: 'view.show-mine',
      title: 'Show what is hidden for me',
      icon: View,
      keys: ['Alt+Shift+H'],
      isEnabled: () => isIsolating() || localView.getState().hidden.length > 0,
      run: () => localView.setState({ hidden: [], isolated: undefined }),
    },
    {
      id: 'view.cut-away',
      title: 'Cut away above a height',
      icon: Slice,
      keys: ['K'],
      isActive: () => sight().cutHeight !== undefined,
      run: () => see(editor, { cutHeight: sight().cutHeight === undefined ? firstCutHeight(editor) : undefined }),
    },
  )
  editor.overlays.add({ slot: 'banners', order: 40, component: LocalViewBar })
}

/** All that is in the scene now, but for these. So whatever is made while they are isolated shows. */
function around({ room: { scene } }: Editor, ids: readonly EntityId[]) {
  const parents = new Set(ids.flatMap((id) => lineage(scene, id).slice(1)))
  const kept = new Set([...parents, ...ids])
  const others = [null, ...parents].flatMap((parent) => scene.childrenOf(parent).filter((id) => !kept.has(id)))
  return { parents, others }
}

/** It opens the storey that the selection stands on, or else the one at ground level. */
function firstCutHeight(editor: Editor) {
  const selected = worldBounds(editor.world, selectedRoots(editor))
  return Math.round(2 * (selected.isEmpty() ? 0 : selected.min.y)) / 2 + CUT_ABOVE_FLOOR_M
}
