// A scene as a text file, for version control: one line for each entity and each model.
import {
  type Asset,
  assetShape,
  componentTypeSchema,
  describeIssue,
  type Entity,
  entityShape,
  hashSchema,
  idSchema,
  isRecord,
  noteOn,
  type PlainScene,
  prefabsShape,
  storedComponentsSchema,
  stringifyExact,
} from '@manyhands/protocol'
import { SCENE_TEXT_FORMAT as FORMAT } from '@manyhands/protocol/uploads'
import { z } from 'zod'
import { assetFile } from './file-names.ts'
import { FileProblem } from './problem.ts'
import { roundedPose } from './rounded-pose.ts'

const VERSION = 1

/** A person who types a scene may leave out what is usual. */
const entitySchema = z.strictObject({
  ...entityShape,
  name: entityShape.name.default(''),
  parent: entityShape.parent.default(null),
  position: entityShape.position.default([0, 0, 0]),
  rotation: entityShape.rotation.default([0, 0, 0, 1]),
  scale: entityShape.scale.default([1, 1, 1]),
})

const sceneTextSchema = z.strictObject({
  $schema: z.string().optional(),
  format: z.literal(FORMAT),
  version: z.literal(VERSION),
  name: z.string().default(''),
  assets: z
    .record(idSchema, z.strictObject({ ...assetShape, file: z.string(), hash: hashSchema.optional() }))
    .default({}),
  deletedModels: z.record(idSchema, idSchema).default({}),
  componentTypes: z.record(idSchema, componentTypeSchema).optional(),
  components: storedComponentsSchema.optional(),
  ...prefabsShape,
  entities: z.array(entitySchema),
})

export type SceneText = z.infer<typeof sceneTextSchema>

export const isSceneText = (json: unknown) => isRecord(json) && json.format === FORMAT

export function readSceneText(json: unknown): SceneText {
  if (isRecord(json) && typeof json.version === 'number' && json.version > VERSION) {
    throw new FileProblem(`is a scene in format ${json.version}, and this Manyhands reads ${VERSION}. Upgrade it`)
  }
  const { data, error } = sceneTextSchema.safeParse(json)
  if (error) throw new FileProblem(`is not a valid scene: ${describeIssue(error)}`)
  const seen = new Set<string>()
  for (const id of [...data.entities.map((entity) => entity.id), ...Object.keys(data.deletedModels)]) {
    if (seen.has(id)) throw new FileProblem(`has two entities with the id “${id}”. Give one of them another`)
    seen.add(id)
  }
  return data
}

/** A stock client or a text editor can leave an entity that refers to nothing. */
export function notesOnStrays({ entities, assets, deletedModels }: PlainScene): string[] {
  const roots = new Set([...entities.map(({ id }) => id), ...Object.keys(deletedModels)])
  const isStray = ({ content }: Entity) =>
    content.kind === 'model'
      ? !Object.hasOwn(assets, content.asset)
      : content.kind === 'part' && !roots.has(content.model)
  const names = entities.filter(isStray).map(({ name }) => name)
  return noteOn('These refer to a model that the scene does not have, and are empty', names)
}

/** The same scene always gives the same bytes. Entities keep their order, which is that of the tree. */
export function writeSceneText(scene: PlainScene): string {
  const { name, entities, assets, deletedModels, componentTypes, components, prefabs, prefabParts } = scene
  const lines = <T>(record: Record<string, T>, write: (value: T) => unknown) =>
    Object.entries(record)
      .sort(byKey)
      .map(([id, value]) => field(id, JSON.stringify(write(value))))
  const assetLines = lines(assets, ({ name, hash, file, ...settings }: Asset & { file?: string }) => ({
    name,
    file: file ?? assetFile({ name, hash }),
    hash,
    ...sorted(settings),
  }))
  const deletedLines = lines(deletedModels, (asset) => asset)

  const fields = [
    ...Object.entries({ format: FORMAT, version: VERSION, name }).map(([key, value]) =>
      field(key, JSON.stringify(value)),
    ),
    field('assets', block('{', assetLines, '}')),
    ...(deletedLines.length > 0 ? [field('deletedModels', block('{', deletedLines, '}'))] : []),
    ...(componentTypes ? [field('componentTypes', block('{', lines(componentTypes, sorted), '}'))] : []),
    ...(components
      ? [
          field(
            'components',
            block(
              '{',
              lines(components, (each) => sorted(each) ?? null),
              '}',
            ),
          ),
        ]
      : []),
    ...Object.entries({ prefabs, prefabParts }).flatMap(([key, all]) =>
      all ? field(key, block('{', lines<object>(all, sorted), '}')) : [],
    ),
    field('entities', block('[', entities.map(entityLine), ']')),
  ]
  return `${block('{', fields, '}', '')}\n`
}

function entityLine({ id, name, parent, position, rotation, scale, content, ...details }: Entity) {
  const pose = roundedPose({ position, rotation, scale })
  return stringifyExact({
    id,
    name,
    parent,
    ...pose,
    content: { kind: content.kind, ...sorted(content) },
    ...sorted(details),
  })
}

function sorted(value: unknown): object | undefined {
  if (Array.isArray(value)) return value.map((item) => sorted(item) ?? item)
  if (!isRecord(value)) return undefined
  const entries = Object.entries(value).sort(byKey)
  return Object.fromEntries(entries.map(([key, item]) => [key, sorted(item) ?? item]))
}

const byKey = ([a]: [string, unknown], [b]: [string, unknown]) => (a < b ? -1 : 1)
const field = (key: string, json: string) => `${JSON.stringify(key)}: ${json}`

function block(open: string, lines: string[], close: string, indent = '  ') {
  if (lines.length === 0) return open + close
  return `${open}\n${lines.map((line) => `${indent}  ${line}`).join(',\n')}\n${indent}${close}`
}
