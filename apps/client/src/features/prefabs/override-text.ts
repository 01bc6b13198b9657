import { type Content, definitionOf, type MapName, type Placement, splitFieldKey } from '@manyhands/protocol'
import { componentTypeOf, KINDS, type Override, type SceneView, showField } from '@manyhands/scene'

interface OverrideText {
  title: string
  /** The prefab's value, and then the instance's. */
  values?: [string, string]
}

const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1)

/** An override in the words that the inspector uses for its field. */
export function textOf(scene: SceneView, override: Override): OverrideText {
  if (override.kind !== 'changed') return { title: capitalised(override.kind) }
  const [map, field] = splitFieldKey(override.field) as [MapName, string | undefined]
  const both = (title: string, show: (value: unknown) => string): OverrideText => ({
    title,
    values: [show(override.prefabValue), show(override.value)],
  })
  const plainly = (value: unknown) => showField(scene, map, field ?? '', value)

  if (map === 'orders') return { title: 'Place in the list' }
  if (map === 'placements' && field === undefined)
    return both('Parent', (value) => showField(scene, map, 'parent', (value as Placement).parent))
  if (map === 'contents' && field === undefined)
    return both('Content', (value) => nameOfContent(scene, value as Content))
  if (field === undefined)
    return both(capitalised(definitionOf(map).noun), (value) => plainly(value ?? definitionOf(map).cleared))
  if (map === 'properties') return both(field, plainly)

  const orDefault = (show: typeof plainly) => (value: unknown) => (value === undefined ? 'default' : show(value))
  if (map === 'components') {
    const [typeId = '', fieldId] = field.split('.')
    const type = componentTypeOf(scene, typeId)
    if (fieldId === undefined) return both(type?.name ?? typeId, (value) => (value ? 'yes' : 'no'))
    const { name = fieldId, options } = type?.fields.find(({ id }) => id === fieldId) ?? {}
    const named = (item: unknown) => options?.find(({ id }) => id === item)?.name ?? item
    return both(
      `${type?.name ?? typeId}: ${name}`,
      orDefault((value) => plainly([value].flat().map(named))),
    )
  }
  const { settings } = KINDS[scene.value('contents', override.id)?.kind ?? 'group']
  const title = field === 'color' ? 'Colour' : settings?.fields.find(({ key }) => key === field)?.title
  return both(title ?? capitalised(field), orDefault(plainly))
}

const nameOfContent = (scene: SceneView, content: Content) =>
  (content.kind === 'model' && scene.value('assets', content.asset)?.name) || KINDS[content.kind].title
