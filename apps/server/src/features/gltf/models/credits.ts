// Who made a model, and on what terms, from the places where tools write that.
import { type Credit, isRecord } from '@manyhands/protocol'
import type { Gltf } from './gltf-schema.ts'
import { itemsOf } from './references.ts'

/** How our exports begin their `asset.generator`. */
export const GENERATOR = 'Manyhands'

export const isOurExport = ({ asset }: Gltf) => asset.generator?.startsWith(GENERATOR) ?? false

/** The keys of `extras`, of an XMP packet and of a VRM's `meta` that hold each part of a credit. */
const KEYS = {
  title: ['title', 'dc:title'],
  author: ['author', 'authors', 'creator', 'dc:creator'],
  license: ['license', 'licence', 'licenseName', 'licenseUrl', 'dc:rights', 'xmpRights:UsageTerms'],
  source: ['source', 'dc:source'],
} as const

const CREDIT_KEYS = new Set(Object.values(KEYS).flatMap((keys) => keys.map((key) => key.toLowerCase())))
export const isCreditKey = (key: string) => CREDIT_KEYS.has(key.toLowerCase())

const field = (value: unknown, key: string) => (isRecord(value) ? value[key] : undefined)

/** The credits that one of our exports holds for its models. */
export function listedCredits(gltf: Gltf): Record<string, unknown>[] {
  const credits = isOurExport(gltf) && field(gltf.asset.extras, 'credits')
  return Array.isArray(credits) ? credits.filter(isRecord) : []
}

/** The XMP packet that describes the file, or else its main scene. */
export function packetOf(gltf: Gltf): object | undefined {
  const on = ({ extensions }: { extensions?: object } = {}) =>
    itemsOf(gltf, 'packets')[Number(field(field(extensions, 'KHR_xmp_json_ld'), 'packet'))]
  return on(gltf.asset) ?? on(gltf.scenes?.[gltf.scene ?? 0])
}

/** What the file says of itself. */
export function ownCredit(gltf: Gltf): Credit {
  const { asset, extras, extensions, scenes, scene = 0 } = gltf
  const avatar = field(extensions?.VRMC_vrm ?? extensions?.VRM, 'meta')
  return readCredit([asset.extras, packetOf(gltf), avatar, extras, scenes?.[scene]?.extras], asset.copyright)
}

/** One for a model, and one for each of the models in a level. */
export function creditsOf(gltf: Gltf): Credit[] {
  const listed = listedCredits(gltf).map((each) => readCredit([each, { title: each.model }], each.copyright))
  return listed.length > 0 ? listed : [ownCredit(gltf)].filter((credit) => Object.keys(credit).length > 0)
}

function readCredit(places: unknown[], copyright: unknown): Credit {
  const entries = places.filter(isRecord).flatMap((place) => Object.entries(place))
  const find = (keys: readonly string[]) =>
    entries.find(([key, value]) => keys.some((each) => each.toLowerCase() === key.toLowerCase()) && textOf(value))?.[1]
  const found = [...Object.entries(KEYS).map(([part, keys]) => [part, find(keys)]), ['copyright', copyright]]
  return Object.fromEntries(found.flatMap(([part, value]) => (textOf(value) ? [[part, textOf(value)]] : [])))
}

/** XMP wraps a text in lists, and in one version for each language. */
function textOf(value: unknown): string {
  if (Array.isArray(value)) return value.map(textOf).filter(Boolean).join(', ')
  if (!isRecord(value)) return typeof value === 'string' ? value.trim() : ''
  return textOf(value['@value'] ?? value['@list'] ?? value['@set'] ?? value['rdf:_1'] ?? value.name)
}
