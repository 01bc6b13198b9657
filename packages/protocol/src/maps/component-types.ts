import { z } from 'zod'
import { LIMITS } from '../limits.ts'
import { colorSchema, idSchema } from '../values.ts'
import {
  type ComponentField,
  componentName,
  fieldProblem,
  fieldSchema,
  helpSchema,
  repeatedIn,
} from './component-fields.ts'
import type { Fields, MapDefinition } from './definition.ts'
import { type LibrarySource, listingShape, showListed } from './listing.ts'

// biome-ignore format: a table of words
export const MARKER_ICONS = [
  'diamond', 'flag', 'person', 'skull', 'heart', 'star', 'coins', 'key', 'door', 'switch', 'bolt', 'flame',
  'sword', 'shield', 'target', 'box', 'sound', 'music', 'cloud', 'sparkles', 'eye', 'message', 'route', 'wrench',
] as const
export type MarkerIcon = (typeof MARKER_ICONS)[number]

/** A kind of gameplay data, such as an enemy or a spawn point. */
export interface ComponentType {
  name: string
  fields: ComponentField[]
  help?: string
  /** Of its marker. */
  color?: string
  icon?: MarkerIcon
  /** The asset that is drawn as its marker. */
  model?: string
  /** How many entities of a scene should have it. */
  atLeast?: number
  atMost?: number
  source?: LibrarySource
}

const option = (name: string) => ({ id: name, name })

const float = (name: string, usual: number, [min, max]: [number, number], help: string): ComponentField => ({
  id: name,
  name,
  type: 'float',
  default: usual,
  min,
  max,
  help,
})

/** Every scene has these, under their names, and stores none of them. */
export const BUILT_IN_TYPES: ReadonlyMap<string, ComponentType> = new Map(
  (
    [
      {
        name: 'trigger',
        help: 'A volume that notices what enters it. It is not drawn in the game, and stops nothing.',
        color: '#c58bff',
        icon: 'bolt',
        fields: [],
      },
      {
        name: 'collider',
        help: 'How this, and all inside it, collides. Shapes and models collide without one, as they are drawn.',
        color: '#4cd07d',
        icon: 'box',
        fields: [
          {
            id: 'shape',
            name: 'shape',
            type: 'enum',
            options: ['box', 'convex', 'mesh', 'none'].map(option),
            help: 'The box around each mesh, its convex hull, its triangles, or nothing.',
          },
        ],
      },
      {
        name: 'path',
        help: 'A line through the entities inside this one, in their order.',
        color: '#3fc1e0',
        icon: 'route',
        fields: [{ id: 'closed', name: 'closed', type: 'bool', help: 'The last point leads back to the first.' }],
      },
      {
        name: 'editorOnly',
        help: 'This, and all inside it, is left out of the game and stops nothing.',
        color: '#9aa3b2',
        icon: 'wrench',
        fields: [],
      },
      {
        name: 'playerBody',
        help: 'Set on the scene, it says how the player moves. Walking in the editor goes by it.',
        color: '#f08a3c',
        icon: 'person',
        fields: [
          float('height', 1.8, [0.05, 100], 'In metres.'),
          float('radius', 0.3, [0.01, 20], 'In metres.'),
          float('step', 0.5, [0, 20], 'The highest step that takes no jump, in metres.'),
          float('slope', 45, [0, 80], 'The steepest ground that can be stood on, in degrees.'),
          float('speed', 4, [0.01, 100], 'In metres a second.'),
          float('jump', 1, [0, 100], 'How high the feet get, in metres.'),
        ],
      },
    ] satisfies ComponentType[]
  ).map((type) => [type.name, type]),
)

const count = z.int().min(0).max(LIMITS.entities).optional()

export const componentTypeSchema: z.ZodType<ComponentType, ComponentType> = z
  .strictObject({
    name: componentName,
    fields: z.array(fieldSchema).max(LIMITS.componentFields, `must be at most ${LIMITS.componentFields}`),
    help: helpSchema.optional(),
    color: colorSchema.optional(),
    icon: z.enum(MARKER_ICONS).optional(),
    model: idSchema.optional(),
    atLeast: count,
    atMost: count,
    source: listingShape.source,
  })
  .superRefine((type, context) => {
    const message = typeProblem(type)
    if (message) context.addIssue({ code: 'custom', message })
  })

function typeProblem({ name, fields, atLeast = 0, atMost = atLeast }: ComponentType) {
  if (BUILT_IN_TYPES.has(name)) return `“${name}” is built in`
  if (atLeast > atMost) return 'atLeast is above atMost'
  const repeated = repeatedIn(fields)
  if (repeated !== undefined) return `it has the field “${repeated}” twice`
  for (const field of fields) {
    const problem = fieldProblem(field)
    if (problem) return `in “${field.name}”, ${problem}`
  }
  return undefined
}

const FIELD = 'field '

/** Each of a type's fields merges by itself. */
function split({ fields, ...rest }: ComponentType): Fields {
  return new Map<string, unknown>([...Object.entries(rest), ...fields.map((each) => [FIELD + each.id, each] as const)])
}

function join(units: Fields) {
  const rest = [...units].filter(([key]) => !key.startsWith(FIELD))
  const fields = [...units].flatMap(([key, field]) => (key.startsWith(FIELD) ? [field] : []))
  return { ...Object.fromEntries(rest), fields } as ComponentType
}

/** The types that a team has defined. */
export const componentTypes: MapDefinition<ComponentType> = {
  owner: 'resource',
  noun: 'component type',
  value: componentTypeSchema,
  isAlwaysKept: true,
  hasUniqueName: true,
  fields: { split, join },
  remap: (type, newId) => (type.model ? { ...type, model: newId({ to: 'assets', id: type.model }) } : type),
  verb: (before, after) => (before && after ? 'edited' : after ? 'defined' : 'deleted'),
  show(unit, value) {
    if (!unit.startsWith(FIELD)) return showListed(unit, value)
    const { id: _, name, type, options, ...settings } = value as ComponentField
    const all = Object.entries({ ...settings, ...(options && { options: options.map((each) => each.name) }) })
    return [`${name}: ${type}`, ...all.map(([setting, to]) => `${setting} ${String(to)}`)].join(', ')
  },
}
