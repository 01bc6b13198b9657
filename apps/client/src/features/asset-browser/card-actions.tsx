import { editCards, listingOf, removeCards } from '@manyhands/scene'
import { Bookmark, CopyCheck, FolderPen, PackagePlus, Trash2 } from 'lucide-react'
import { canEdit, type Editor } from '../../kernel/editor.ts'
import { report, runEdit } from '../../kernel/edits.ts'
import type { Placeable, PlaceableAction } from '../../kernel/placeables.ts'
import { select } from '../../kernel/selection.ts'
import { spotInView } from '../../kernel/spots.ts'
import { showDialog } from '../../ui/form-dialog.tsx'
import { CardDialog } from './card-dialog.tsx'
import { placeItem } from './placing.ts'

/** What can be done with a card of any kind, around what its own kind offers. */
export function actionsFor(editor: Editor, card: Placeable): PlaceableAction[] {
  const { placeables, room } = editor
  const isPlaced = (item: Placeable) => placeables.placementsOf(item).length > 0
  const isOurs = ({ borrowed }: Placeable) => canEdit(editor) && !borrowed
  /** An action on one of several chosen cards is on them all. */
  const withChosen = (item: Placeable) => {
    const chosen = placeables.chosen.getState()
    return chosen.some(({ key }) => key === item.key) ? chosen : [item]
  }
  const ownAmong = (item: Placeable) => withChosen(item).filter((each) => listingOf(room.scene, each))

  return [
    {
      id: 'place',
      title: 'Place one in view',
      icon: PackagePlus,
      isAllowed: () => canEdit(editor),
      run: (item) => placeItem(editor, item, spotInView(editor)),
    },
    {
      id: 'select',
      title: 'Select its placements',
      icon: CopyCheck,
      isAllowed: isPlaced,
      run(item) {
        const placements = withChosen(item).flatMap((each) => placeables.placementsOf(each))
        placeables.choose([])
        select(editor, placements)
      },
    },
    ...placeables.kindOf(card).actions,
    {
      id: 'edit',
      title: 'Name and category…',
      icon: FolderPen,
      isAllowed: isOurs,
      run: (item) => showDialog(<CardDialog items={ownAmong(item)} />),
    },
    {
      id: 'keep',
      title: 'Keep even when not placed',
      icon: Bookmark,
      isAllowed: (item) => isOurs(item) && !listingOf(room.scene, item)?.kept,
      run: (item) => report(runEdit(editor, editCards(ownAmong(item), { kept: true }))),
    },
    {
      id: 'remove',
      title: 'Remove from the scene',
      icon: Trash2,
      isAllowed: (item) => isOurs(item) && !isPlaced(item),
      run(item) {
        const unplaced = ownAmong(item).filter((each) => !isPlaced(each))
        if (report(runEdit(editor, removeCards(unplaced)))) placeables.choose([])
      },
    },
  ]
}
