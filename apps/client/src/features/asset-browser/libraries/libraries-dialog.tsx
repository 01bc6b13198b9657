import { definitionOf, type Library, listOf, type Resource } from '@manyhands/protocol'
import { Copier, copyIn, LibraryIndex, type Listed } from '@manyhands/scene'
import { useMutation } from '@tanstack/react-query'
import { Library as LibraryIcon } from 'lucide-react'
import { useStore } from 'zustand'
import { report, runEdit } from '../../../kernel/edits.ts'
import { useEditor, useWatch } from '../../../kernel/use-editor.ts'
import { Dialog } from '../../../ui/dialog.tsx'
import { closeDialog } from '../../../ui/form-dialog.tsx'
import { Problem } from '../../../ui/problem.tsx'
import { countOf } from '../../../ui/wording.ts'
import { LinkForm } from './link-form.tsx'
import { refreshLibraries } from './refreshing.ts'
import './libraries.css'

export function LibrariesDialog() {
  const libraries = useStore(useEditor().placeables.libraries)
  return (
    <Dialog
      title="Libraries"
      description="Link another scene, and this scene’s editors can use its models. They see nothing else of it. Using a model copies it in."
      onClose={closeDialog}
    >
      {libraries.length > 0 && (
        <ul className="library-list" aria-label="Linked libraries">
          {libraries.map((library) => (
            <LinkedLibrary key={library.scene} library={library} />
          ))}
        </ul>
      )}
      <LinkForm />
    </Dialog>
  )
}

function LinkedLibrary({ library }: { library: Library }) {
  const editor = useEditor()
  const { http, sceneId, room, placeables } = editor
  const unlinking = useMutation({
    mutationFn: () => http.unlinkLibrary(sceneId, library.scene).then(() => refreshLibraries(editor)),
  })
  const index = new LibraryIndex(library)
  // What cannot be placed has no card to be taken from.
  const missing = useWatch(['scene'], () => {
    const copier = new Copier(room.scene, index)
    return index.items.filter(
      (item) => !placeables.kindOf(item) && !room.scene.value(item.map, copier.slotHere(item).id),
    )
  })
  const addMissing = () =>
    report(
      runEdit(
        editor,
        missing.map((item) => copyIn(index.borrowed(item))),
      ),
    )

  return (
    <li className="row">
      <LibraryIcon />
      <div className="grow">
        <b className="truncated">{library.name}</b>
        {library.problem ? (
          <p className="problem">{library.problem} What was copied from it stays.</p>
        ) : (
          <p className="muted">{tallyOf(index.items) || 'It has no models yet.'}</p>
        )}
        <Problem text={unlinking.error?.message} />
      </div>
      {missing.length > 0 && (
        <button type="button" className="button" title={listOf(missing.map(nameOf))} onClick={addMissing}>
          Add {tallyOf(missing)}
        </button>
      )}
      <button
        type="button"
        className="button"
        aria-label={`Unlink ${library.name}`}
        disabled={unlinking.isPending}
        onClick={() => unlinking.mutate()}
      >
        Unlink
      </button>
    </li>
  )
}

const nameOf = ({ value }: Resource) => (value as Listed).name ?? ''

/** Such as `203 models, 2 component types`. */
const tallyOf = (items: readonly Resource[]) =>
  [...new Set(items.map(({ map }) => map))]
    .map((map) => countOf(items.filter((item) => item.map === map).length, definitionOf(map).noun))
    .join(', ')
