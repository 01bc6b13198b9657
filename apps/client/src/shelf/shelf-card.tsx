import { Ellipsis, LoaderCircle, TriangleAlert } from 'lucide-react'
import { DropdownMenu } from 'radix-ui'
import { type MouseEvent, useEffect, useRef, useState } from 'react'
import { spotInView } from '../building/spot.ts'
import { canEdit } from '../editor/editor.ts'
import { useEditor, useWatch } from '../editor/use-editor.ts'
import { select } from '../selection/selection.ts'
import { countOf } from '../ui/count-of.ts'
import { CarriedModel } from './carried-model.tsx'
import { MODEL_ACTIONS } from './model-commands.ts'
import { placeFromShelf } from './placing.ts'
import type { ShelfItem } from './shelf-items.ts'
import { type Thumbnail, thumbnailOf } from './thumbnails.ts'
import { useCarry } from './use-carry.ts'

/** Dragging it places the model on a surface, and pressing it places it in view. For a viewer, it finds the copies. */
export function ShelfCard({ item }: { item: ShelfItem }) {
  const editor = useEditor()
  const isEditable = useWatch(canEdit)
  const { card, thumbnail } = useThumbnail(item)
  const { carry, onPointerDown, wasCarried } = useCarry((spot) => placeFromShelf(editor, item, spot))
  const problem = thumbnail && 'problem' in thumbnail ? thumbnail.problem : undefined

  function onClick({ detail: clicks }: MouseEvent) {
    if (!isEditable) return select(editor, item.copies)
    const isByKey = clicks === 0
    if (isByKey || (clicks === 1 && !wasCarried.current)) placeFromShelf(editor, item, spotInView(editor))
  }

  return (
    <li ref={card} className="shelf-card">
      <button
        type="button"
        aria-label={`${isEditable ? 'Place' : 'Select'} ${item.name}`}
        title={problem ? `${item.name}: ${problem}` : item.name}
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
      </button>
      <CardMenu item={item} />
      {carry && (
        <CarriedModel item={item} carry={carry}>
          <Picture thumbnail={thumbnail} />
        </CarriedModel>
      )}
    </li>
  )
}

/** Asks for the picture once the card is scrolled into view. */
function useThumbnail({ hash, name }: ShelfItem) {
  const { models } = useEditor()
  const card = useRef<HTMLLIElement>(null)
  const [drawn, setDrawn] = useState<Record<string, Thumbnail>>({})
  useEffect(() => {
    const watcher = new IntersectionObserver(async (sightings) => {
      if (!sightings.some(({ isIntersecting }) => isIntersecting)) return
      watcher.disconnect()
      const thumbnail = await thumbnailOf(models, { hash, name })
      setDrawn((others) => ({ ...others, [hash]: thumbnail }))
    })
    if (card.current) watcher.observe(card.current)
    return () => watcher.disconnect()
  }, [models, hash, name])
  return { card, thumbnail: drawn[hash] }
}

function Picture({ thumbnail }: { thumbnail: Thumbnail | undefined }) {
  return (
    <span className="shelf-picture">
      {!thumbnail && <LoaderCircle className="spinning muted" />}
      {thumbnail && 'url' in thumbnail && <img src={thumbnail.url} alt="" draggable={false} />}
      {thumbnail && 'problem' in thumbnail && <TriangleAlert className="problem" />}
    </span>
  )
}

function CardMenu({ item }: { item: ShelfItem }) {
  const editor = useEditor()
  const actions = useWatch(() => MODEL_ACTIONS.filter(({ isAllowed }) => isAllowed(editor)))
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
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  )
}
