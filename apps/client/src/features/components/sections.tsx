import type { EntityId } from '@manyhands/protocol'
import { entitySlot, hasComponent, linksTo, SCENE_SLOT } from '@manyhands/scene'
import { Package, Spline } from 'lucide-react'
import { TypeIcon } from '../../kernel/marker-icons.tsx'
import type { Subject } from '../../kernel/registries.ts'
import { useCanEdit, useEditor, useWatch } from '../../kernel/use-editor.ts'
import { useMaps } from '../../kernel/use-maps.ts'
import { Dialog } from '../../ui/dialog.tsx'
import { closeDialog, showDialog } from '../../ui/form-dialog.tsx'
import { countOf } from '../../ui/wording.ts'
import { shared } from '../inspector/values.ts'
import { lengthText } from '../markers/marks.tsx'
import { pathOf } from '../markers/places.ts'
import { ComponentList } from './component-list.tsx'
import { PATH_TOOL, pathTool } from './path-tool.ts'
import { goTo, titleOfHolder } from './references.ts'

const LINKING = ['components', 'componentTypes', 'sceneComponents', 'names', 'trashed'] as const
const MOST_REFERRERS = 30

export function ComponentsSection({ ids, isReadOnly }: Subject) {
  const { scene } = useEditor().room
  const asset = shared(ids, (id) => {
    const content = scene.value('contents', id)
    return content?.kind === 'model' ? content.asset : undefined
  })
  return (
    <ComponentList
      title="Components"
      slots={ids.map(entitySlot)}
      isReadOnly={isReadOnly}
      hint="Typed data for the game."
    >
      {asset && (
        <button type="button" className="button" onClick={() => showModelDefaults(asset)}>
          <Package />
          The model’s defaults…
        </button>
      )}
    </ComponentList>
  )
}

export const SceneSection = ({ isReadOnly }: Subject) => (
  <ComponentList
    title="The scene’s components"
    slots={[SCENE_SLOT]}
    isReadOnly={isReadOnly}
    hint="Data of the whole level, such as its music or fog."
  />
)

export const showModelDefaults = (asset: string) => showDialog(<ModelDefaults asset={asset} />)

function ModelDefaults({ asset }: { asset: string }) {
  const name = useWatch(['scene'], ({ room }) => room.scene.value('assets', asset)?.name)
  const isReadOnly = !useCanEdit() || name === undefined
  return (
    <Dialog
      title={`Defaults of ${name ?? 'a model that has gone'}`}
      description="Every placement of the model has these components, unless it sets a field or removes one for itself."
      size="small"
      onClose={closeDialog}
    >
      <div className="inspector in-dialog">
        <ComponentList
          title="Components"
          slots={[{ map: 'assets', id: asset }]}
          isReadOnly={isReadOnly}
          hint="It has none yet."
        />
      </div>
    </Dialog>
  )
}

/** For a path, or one of its points. */
export function PathSection({ ids: [id = '', ...others], isReadOnly }: Subject) {
  const editor = useEditor()
  const { path, before, count, length } = useWatch(['scene'], ({ room: { scene }, world }) => {
    const parent = scene.value('placements', id)?.parent ?? ''
    const path = others.length > 0 ? undefined : [id, parent].find((each) => hasComponent(scene, each, 'path'))
    const { points = [], length = 0 } = path === undefined ? {} : pathOf(world, path)
    const next = path === id ? undefined : points[points.findIndex((point) => point.id === id) + 1]
    return { path, before: next?.id ?? null, count: points.length, length }
  })
  const isAdding = useWatch(['tool'], ({ tools }) => tools.current.name === PATH_TOOL)
  if (path === undefined) return null

  function addPoints(path: EntityId) {
    editor.tools.toggle(pathTool(editor, { path, before }))
    editor.viewport.focus()
  }

  return (
    <section aria-label="Path">
      <h2>
        Path <span className="muted">{`${countOf(count, 'point')}, ${lengthText(length)}`}</span>
      </h2>
      {!isReadOnly && (
        <button type="button" className="button" onClick={() => addPoints(path)}>
          <Spline />
          {isAdding ? 'Done' : path === id ? 'Add points' : 'Add points after this'}
        </button>
      )}
    </section>
  )
}

export function ReferrersSection({ ids: [id = '', ...others] }: Subject) {
  const editor = useEditor()
  const { scene } = editor.room
  useMaps(LINKING)
  const links = others.length > 0 ? [] : linksTo(scene, id)
  const rows = [...new Map(links.map((link) => [`${link.from.id} ${link.type.id} ${link.field.id}`, link]))]
  if (rows.length === 0) return null
  return (
    <section aria-label="Referred to by" className="referrers">
      <h2>Referred to by</h2>
      {rows.slice(0, MOST_REFERRERS).map(([key, { from, type, field }]) => (
        <button
          key={key}
          type="button"
          className="button quiet"
          onClick={() => goTo(editor, from.map === 'components' ? [from.id] : [])}
        >
          <TypeIcon type={type} />
          <span className="truncated">{titleOfHolder(scene, from)}</span>
          <span className="muted truncated">{`${type.name}.${field.name}`}</span>
        </button>
      ))}
      {rows.length > MOST_REFERRERS && (
        <button
          type="button"
          className="button"
          onClick={() =>
            goTo(
              editor,
              links.map(({ from }) => from.id),
            )
          }
        >
          Select all {rows.length.toLocaleString('en')}
        </button>
      )}
    </section>
  )
}
