import type { Credit } from '@manyhands/protocol'
import { Copyright, Ellipsis, LoaderCircle, TriangleAlert } from 'lucide-react'
import { DropdownMenu } from 'radix-ui'
import { type MouseEvent, useEffect, useRef, useState } from 'react'
import { select } from '../../kernel/selection.ts'
import { spotInView } from '../../kernel/spots.ts'
import { useCanEdit, useEditor, useWatch } from '../../kernel/use-editor.ts'
import { countOf } from '../../ui/wording.ts'
import type { AssetItem } from './asset-items.ts'
import { DraggedModel, useCardDrag } from './card-drag.tsx'
import { CreditsDialog, creditLine } from './credits.tsx'
import { MODEL_ACTIONS } from './model-commands.ts'
import { describe, placeItem } from './placing.ts'
import { type Thumbnail, thumbnailOf } from './thumbnails.ts'

/** Dragging it places the model on a surface, and pressing it places it in view. For a viewer, it finds the copies. */
export function AssetCard({ item }: { item: AssetItem }) {
  const editor = useEditor()
  const isEditable = useCanEdit()
  const { card, thumbnail, credits } = useDetails(item)
  const credit = creditLine(credits)
  const { drag, onPointerDown, wasDragged } = useCardDrag((spot) => placeItem(editor, item, spot))
  const problem = thumbnail && 'problem' in thumbnail ? thumbnail.problem : undefined

  function onClick({ detail: clicks }: MouseEvent) {
    if (!isEditable) return select(editor, item.copies)
    const isByKey = clicks === 0
    if (isByKey || (clicks === 1 && !wasDragged.current)) placeItem(editor, item, spotInView(editor))
  }

  return (
    <li ref={card} className="asset-card">
      <button
        type="button"
        aria-label={`${isEditable ? 'Place' : 'Select'} ${item.name}`}
        title={problem ? `${item.name}: ${problem}` : `${item.name}\n${credit}`.trim()}
        onPointerDown={isEditable ? onPointerDown : undefined}
        onClick={onClick}
      >
        <Picture thumbnail={thumbnail} />
        <span className="truncated">{item.name}</span>
        {problem ? (
          <small className="problem">Cannot be drawn</small>
        ) : (
          <small className="muted">
            {item.copies.length ? countOf(item.copies.length, 'copy', 'copies') : 'Not placed'}
          </small>
        )}
        {credit && <small className="muted truncated">{credit}</small>}
      </button>
      <CardMenu item={item} credits={credits} />
      {drag && (
        <DraggedModel item={item} drag={drag}>
          <Picture thumbnail={thumbnail} />
        </DraggedModel>
      )}
    </li>
  )
}

/** Asks for the picture and the credits once the card is scrolled into view. */
function useDetails({ hash, name }: AssetItem) {
  const editor = useEditor()
  const card = useRef<HTMLLIElement>(null)
  const [drawn, setDrawn] = useState<Record<string, Thumbnail>>({})
  const [credited, setCredited] = useState<Record<string, Credit[]>>({})
  useEffect(() => {
    const watcher = new IntersectionObserver(async (entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return
      watcher.disconnect()
      const thumbnail = await thumbnailOf(editor.models, { hash, name })
      setDrawn((others) => ({ ...others, [hash]: thumbnail }))
      // Offline, the card does without them.
      const model = await describe(editor, { hash, name }).catch(() => undefined)
      if (model) setCredited((others) => ({ ...others, [hash]: model.credits }))
    })
    if (card.current) watcher.observe(card.current)
    return () => watcher.disconnect()
  }, [editor, hash, name])
  return { card, thumbnail: drawn[hash], credits: credited[hash] ?? [] }
}

function Picture({ thumbnail }: { thumbnail: Thumbnail | undefined }) {
  return (
    <span className="asset-picture">
      {!thumbnail && <LoaderCircle className="spinning muted" />}
      {thumbnail && 'url' in thumbnail && <img src={thumbnail.url} alt="" draggable={false} />}
      {thumbnail && 'problem' in thumbnail && <TriangleAlert className="problem" />}
    </span>
  )
}

function CardMenu({ item, credits }: { item: AssetItem; credits: Credit[] }) {
  const [showsCredits, setShowsCredits] = useState(false)
  const editor = useEditor()
  const actions = useWatch(['state', 'status'], () => MODEL_ACTIONS.filter(({ isAllowed }) => isAllowed(editor)))
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger className="button quiet" aria-label={`Actions for ${item.name}`}>
        <Ellipsis />
      </DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content className="floating menu" align="start" sideOffset={4} collisionPadding={8}>
          {actions.map(({ id, title, icon: Icon, run }) => (
            <DropdownMenu.Item key={id} className="menu-item row" onSelect={() => run(editor, item)}>
              <Icon />
              {title}
            </DropdownMenu.Item>
          ))}
          {credits.length > 0 && (
            <DropdownMenu.Item className="menu-item row" onSelect={() => setShowsCredits(true)}>
              <Copyright />
              Credits…
            </DropdownMenu.Item>
          )}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
      {showsCredits && <CreditsDialog name={item.name} credits={credits} onClose={() => setShowsCredits(false)} />}
    </DropdownMenu.Root>
  )
}
