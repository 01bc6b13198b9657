import { type KeyboardEvent, type MouseEvent, useMemo, useState } from 'react'
import { useStore } from 'zustand'
import type { Placeable } from '../../kernel/placeables.ts'
import { select } from '../../kernel/selection.ts'
import { spotInView } from '../../kernel/spots.ts'
import { useCanEdit, useEditor } from '../../kernel/use-editor.ts'
import { DraggedCard, useCardDrag } from './card-drag.tsx'
import { CardMenu } from './card-menu.tsx'
import { chosenAfter } from './card-rows.ts'
import { Picture, useThumbnail } from './picture.tsx'
import { placeItem } from './placing.ts'

const HINT = 'Click to lay it out, drag it onto a surface, or double-click to place one in view.'

interface Props {
  item: Placeable
  /** The cards that a Shift + click ranges over. */
  listed: readonly Placeable[]
  /** Its picture alone. */
  isSmall?: boolean
}

/** For a viewer, a click finds its placements. */
export function Card({ item, listed, isSmall }: Props) {
  const editor = useEditor()
  const { placeables } = editor
  const isEditable = useCanEdit()
  const isChosen = useStore(placeables.chosen, (chosen) => chosen.some(({ key }) => key === item.key))
  const placed = useMemo(() => placeables.placementsOf(item).length, [placeables, item])
  const { thumbnail, credit } = useDetails(item)
  const [hasMenu, setHasMenu] = useState(false)
  const { drag, onPointerDown, wasDragged } = useCardDrag((spot) => placeItem(editor, item, spot))
  const problem = thumbnail && 'problem' in thumbnail ? thumbnail.problem : undefined
  const Icon = placeables.kindOf(item).icon

  function onClick({ detail: clicks, shiftKey, ctrlKey, metaKey }: MouseEvent) {
    if (!isEditable) return select(editor, placeables.placementsOf(item))
    if (clicks > 0 && wasDragged.current) return
    const how = shiftKey ? 'range' : ctrlKey || metaKey ? 'toggle' : 'only'
    if (clicks === 2 && how === 'only') return void placeItem(editor, item, spotInView(editor))
    if (clicks < 2) placeables.choose(chosenAfter(placeables.chosen.getState(), item, how, listed))
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.key !== 'Enter' || !isEditable) return
    event.preventDefault()
    if (!event.repeat) placeItem(editor, item, spotInView(editor))
  }

  function onContextMenu(event: MouseEvent) {
    event.preventDefault()
    setHasMenu(true)
  }

  return (
    <li className="asset-card">
      <button
        type="button"
        aria-label={item.name}
        aria-pressed={isEditable ? isChosen : undefined}
        title={[item.name, problem ?? credit, isEditable && HINT].filter(Boolean).join('\n')}
        onPointerDown={isEditable ? onPointerDown : undefined}
        {...{ onClick, onKeyDown, onContextMenu }}
      >
        <Picture thumbnail={thumbnail} />
        {Icon && <Icon className="asset-kind" />}
        {!isSmall && placed > 0 && <small className="asset-count">×{placed.toLocaleString('en')}</small>}
        {!isSmall && <Name item={item} />}
      </button>
      {!isSmall && <CardMenu item={item} isOpen={hasMenu} onOpenChange={setHasMenu} />}
      {drag && (
        <DraggedCard item={item} drag={drag}>
          <Picture thumbnail={thumbnail} />
        </DraggedCard>
      )}
    </li>
  )
}

function useDetails(item: Placeable) {
  const { placeables } = useEditor()
  const scene = useMemo(() => placeables.sceneWith(item), [placeables, item])
  const [credit, setCredit] = useState('')
  // Offline, the card does without it.
  const askForCredit = () =>
    placeables
      .kindOf(item)
      .creditOf?.(scene, item.id)
      .then(setCredit, () => {})
  return { thumbnail: useThumbnail(scene, item, askForCredit), credit }
}

/** A card with only a click handler and no menu, for choosing a model in a dialog. */
export function PickableCard({ item, onPick }: { item: Placeable; onPick(item: Placeable): void }) {
  return (
    <li className="asset-card">
      <button type="button" aria-label={item.name} title={item.name} onClick={() => onPick(item)}>
        <Picture thumbnail={useDetails(item).thumbnail} />
        <Name item={item} />
      </button>
    </li>
  )
}

const Name = ({ item }: { item: Placeable }) => (
  <span className="asset-name">{item.name.replace(/(?<=[_.])/g, '\u200b')}</span>
)
