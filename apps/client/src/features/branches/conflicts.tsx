import { BRANCH_SIDES, type BranchConflict, type BranchSide, shownName } from '@manyhands/protocol'
import { Check, TriangleAlert } from 'lucide-react'
import { type CSSProperties, useMemo, useRef } from 'react'
import { Vector3 } from 'three'
import { useStore } from 'zustand'
import { useDraw, useEditor } from '../../kernel/use-editor.ts'
import { pixelInView } from '../../render/viewport/project.ts'
import { Item, ItemList } from '../../ui/list.tsx'
import { frameVersions, placeIn } from './drawing.ts'
import { choose, focusedConflict, reviewState, SIDE_COLORS, SIDE_NAMES } from './state.ts'

const MOST_LISTED = 200

export function ConflictList({ conflicts }: { conflicts: BranchConflict[] }) {
  const { choices } = useStore(reviewState)
  const keys = conflicts.map(({ key }) => key)
  // Those that need a choice are never the ones that are cut off.
  const listed = conflicts.length > MOST_LISTED ? conflicts.filter(({ key }) => !choices[key]) : conflicts
  return (
    <>
      <div className="item-actions even">
        {BRANCH_SIDES.map((side) => (
          <button key={side} type="button" className="button" onClick={() => choose(keys, side)}>
            <i className="side-mark" style={{ background: SIDE_COLORS[side] }} />
            All from {SIDE_NAMES[side].toLowerCase()}
          </button>
        ))}
      </div>
      <ItemList label="Conflicts">
        {listed.slice(0, MOST_LISTED).map((conflict) => (
          <ConflictItem key={conflict.key} conflict={conflict} />
        ))}
      </ItemList>
    </>
  )
}

function ConflictItem({ conflict }: { conflict: BranchConflict }) {
  const editor = useEditor()
  const { key, ids, subject } = conflict
  const chosen = useStore(reviewState, ({ choices }) => choices[key])
  const isOpen = useStore(reviewState, ({ focus }) => focus === key)
  function toggle() {
    reviewState.setState({ focus: isOpen ? undefined : key })
    if (!isOpen) frameVersions(editor, ids)
  }
  const summary = (
    <>
      <span>{subject}</span>
      <span className="byline">
        {chosen ? `Takes the ${chosen === 'parent' ? 'main scene' : 'branch'}’s` : 'Needs a choice'}
      </span>
    </>
  )
  const mark = chosen ? <Check color={SIDE_COLORS[chosen]} /> : <TriangleAlert color="var(--warning)" />
  return (
    <Item mark={mark} summary={summary} isOpen={isOpen} onToggle={toggle}>
      {BRANCH_SIDES.map((side) => (
        <VersionButton key={side} conflict={conflict} side={side} />
      ))}
    </Item>
  )
}

function VersionButton({ conflict, side }: { conflict: BranchConflict; side: BranchSide }) {
  const isChosen = useStore(reviewState, ({ choices }) => choices[conflict.key] === side)
  const { text, by } = conflict[side]
  return (
    <button
      type="button"
      className="version"
      style={{ '--side': SIDE_COLORS[side] } as CSSProperties}
      aria-pressed={isChosen}
      onClick={() => choose([conflict.key], side)}
    >
      <b className="truncated">{[SIDE_NAMES[side], by.map(shownName).join(', ')].filter(Boolean).join(' · ')}</b>
      <span>{text}</span>
      {isChosen && <Check />}
    </button>
  )
}

/** In the viewport, a tag on each version of the open conflict. A click on one chooses it. */
export function VersionTags() {
  const conflict = useStore(reviewState, focusedConflict)
  return conflict && BRANCH_SIDES.map((side) => <VersionTag key={side} conflict={conflict} side={side} />)
}

function VersionTag({ conflict, side }: { conflict: BranchConflict; side: BranchSide }) {
  const element = useRef<HTMLDivElement>(null)
  const versions = useStore(reviewState, ({ shown }) => shown?.versions)
  const point = useMemo(() => {
    // A deletion is tagged where the other side still has the entity.
    const places = versions ? [versions[side], versions.parent, versions.branch] : []
    const place = places.map((scene) => placeIn(scene, conflict.ids)).find((box) => !box.isEmpty())
    return place?.getCenter(new Vector3()).toArray()
  }, [versions, conflict, side])

  useDraw((view) => {
    const [pixel, tag] = [pixelInView(view, point), element.current]
    if (tag) tag.hidden = !pixel
    if (tag && pixel) Object.assign(tag.style, { left: `${pixel[0]}px`, top: `${pixel[1]}px` })
  })
  return (
    <div
      ref={element}
      className="version-tag"
      data-side={side}
      style={{ '--side': SIDE_COLORS[side] } as CSSProperties}
    >
      <VersionButton conflict={conflict} side={side} />
    </div>
  )
}
