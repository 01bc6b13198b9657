import type { EntityId } from '@manyhands/protocol'
import { applyToPrefab, lineage, linkOf, type Override, overridesOf, prefabAt, revertToPrefab } from '@manyhands/scene'
import { ArrowRight, ArrowUpFromLine, Boxes, Undo2 } from 'lucide-react'
import { useState } from 'react'
import { ActionButton, CommandButton } from '../../kernel/command-controls.tsx'
import { report, runEdit } from '../../kernel/edits.ts'
import type { Subject } from '../../kernel/registries.ts'
import { select } from '../../kernel/selection.ts'
import { useEditor, useWatch } from '../../kernel/use-editor.ts'
import { Tip } from '../../ui/tip.tsx'
import { countOf } from '../../ui/wording.ts'
import { instanceAround, nameOfPrefab, selectedInstances } from './instances.ts'
import { textOf } from './override-text.ts'
import './prefabs.css'

const FIRST_SHOWN = 8

/** Which prefab the selection is of, and how it differs from that. */
export function PrefabSection({ ids, isReadOnly }: Subject) {
  const editor = useEditor()
  const { scene } = editor.room
  const roots = useWatch(['state', 'scene'], selectedInstances)
  const title = useWatch(['state', 'scene'], () => {
    const prefabs = new Set(ids.map((id) => prefabAt(scene, instanceAround(scene, id) ?? '')?.prefab))
    return prefabs.size === 1 ? nameOfPrefab(scene, [...prefabs][0]) : countOf(roots.length, 'instance')
  })
  const [root] = roots
  if (root === undefined) return null

  return (
    <section aria-label="Prefab">
      <div className="section-head row">
        <Boxes className="prefab-icon" />
        <h2 className="grow truncated">
          {title} <span className="muted">prefab</span>
        </h2>
        <div>
          {!isReadOnly && <CommandButton id="prefab.open" />}
          <CommandButton id="prefab.select" />
          {!isReadOnly && <CommandButton id="prefab.unpack" />}
        </div>
      </div>
      {roots.length === 1 ? (
        <OverrideList root={root} ids={ids} isReadOnly={isReadOnly} />
      ) : (
        <ActionButton id="prefab.revert">Revert all</ActionButton>
      )}
    </section>
  )
}

/** Of what is selected, and all inside it. */
function OverrideList({ root, ids, isReadOnly }: Subject & { root: EntityId }) {
  const editor = useEditor()
  const { scene } = editor.room
  const [showsAll, setShowsAll] = useState(false)
  // A new list each time would never compare as equal.
  useWatch(['scene'], () => JSON.stringify(overridesOf(scene, root)))

  const [selected, isWhole] = [new Set(ids), ids.includes(root)]
  const all = overridesOf(scene, root)
  const isSelected = (each: Override) =>
    each.kind !== 'removed' && lineage(scene, each.id).some((id) => selected.has(id))
  const shown = isWhole ? all : all.filter(isSelected)
  const byPart = new Map<string, Override[]>()
  for (const each of shown) {
    const key = each.kind === 'removed' ? each.part : each.id
    byPart.set(key, [...(byPart.get(key) ?? []), each])
  }
  const parts = [...byPart].slice(0, showsAll ? undefined : FIRST_SHOWN)
  const outer = nameOfPrefab(scene, linkOf(scene, root)?.prefab)

  return (
    <>
      {shown.length === 0 && <p className="muted">{isWhole ? 'It has no overrides.' : `It is as in “${outer}”.`}</p>}
      {parts.map(([key, overrides]) => (
        <PartOverrides key={key} {...{ root, overrides, isReadOnly }} />
      ))}
      {parts.length < byPart.size && (
        <button type="button" className="button" onClick={() => setShowsAll(true)}>
          Show {countOf(byPart.size - parts.length, 'more part')}
        </button>
      )}
      {isWhole && all.length > 0 && !isReadOnly && (
        <div className="override-all row">
          <ActionButton id="prefab.revert">Revert all</ActionButton>
          <ActionButton id="prefab.apply">Apply all</ActionButton>
        </div>
      )}
      {all.length > shown.length && (
        <button type="button" className="button" onClick={() => select(editor, [root])}>
          Show {all.length === 1 ? 'the instance’s override' : `all ${all.length} overrides`}
        </button>
      )}
    </>
  )
}

interface PartProps {
  root: EntityId
  overrides: Override[]
  isReadOnly: boolean
}

function PartOverrides({ root, overrides, isReadOnly }: PartProps) {
  const editor = useEditor()
  const { scene } = editor.room
  const [first] = overrides as [Override]
  const name = (first.kind === 'removed' ? first.name : scene.value('names', first.id)) || 'Unnamed'
  return (
    <div className="overrides">
      <div className="row">
        <b className="truncated">{name}</b>
        <span className="muted grow">{first.kind !== 'changed' && first.kind}</span>
        {!isReadOnly && (overrides.length > 1 || first.kind !== 'changed') && (
          <Choices root={root} only={overrides} subject={name} />
        )}
      </div>
      {overrides.map((override) => {
        if (override.kind !== 'changed') return null
        const { title, values } = textOf(scene, override)
        return (
          <div key={override.field} className="row">
            <div className="grow">
              <div className="truncated">{title}</div>
              {values && (
                <div className="override-values">
                  <Value text={values[0]} className="muted" />
                  <ArrowRight aria-label="is overridden as" />
                  <Value text={values[1]} />
                </div>
              )}
            </div>
            {!isReadOnly && <Choices root={root} only={[override]} subject={`${title} of ${name}`} />}
          </div>
        )
      })}
    </div>
  )
}

const Value = ({ text, className }: { text: string; className?: string }) => (
  <span className={className}>
    {/^#([0-9a-f]{3}){1,2}$/i.test(text) && <i style={{ background: text }} />}
    {text}
  </span>
)

const CHOICES = [
  { verb: 'Revert', tip: 'Revert to the prefab', Icon: Undo2, command: revertToPrefab },
  { verb: 'Apply', tip: 'Apply to the prefab', Icon: ArrowUpFromLine, command: applyToPrefab },
]

function Choices({ root, only, subject }: { root: EntityId; only: Override[]; subject: string }) {
  const editor = useEditor()
  return CHOICES.map(({ verb, tip, Icon, command }) => (
    <Tip key={verb} text={tip}>
      <button
        type="button"
        className="button quiet"
        aria-label={`${verb} ${subject}`}
        onClick={() => report(runEdit(editor, command(root, { only })))}
      >
        <Icon />
      </button>
    </Tip>
  ))
}
