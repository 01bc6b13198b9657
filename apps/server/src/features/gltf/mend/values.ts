// The ways in which exporters say “nothing”, where glTF wants the field left out.
import { isRecord, LongNumber } from '@manyhands/protocol'
import { isSupported } from '../models/extensions.ts'
import type { Mends } from './mends.ts'

const INDEX_KEY = /^(mesh|skin|camera|indices|material|bufferView|sampler|source|skeleton|inverseBindMatrices|scene)$/
const ATTRIBUTE_KEY = /^[A-Z_][A-Z\d_]*$/
const NEVER_ZERO_KEY = /^(byteStride|target|magFilter|minFilter|wrapS|wrapT)$/
const NEVER_EMPTY = ['KHR_lights_punctual', 'KHR_materials_variants', 'EXT_mesh_gpu_instancing']

const NO_VALUE = 'These fields hold nothing, or nothing valid, and are left out'

/** Makes any JSON fit for the schema, as far as what it means is plain. */
export function mendValues(json: unknown, mends: Mends) {
  if (!isRecord(json)) return
  mendFields(json, mends)
  const itemsOf = (list: unknown) => (Array.isArray(list) ? list.filter(isRecord) : [])
  // What these then lack makes them empty, and `removeUnusable` takes them away.
  for (const mesh of itemsOf(json.meshes)) {
    mesh.primitives ??= []
    for (const primitive of itemsOf(mesh.primitives)) primitive.attributes ??= {}
  }
  for (const skin of itemsOf(json.skins)) skin.joints ??= []
  for (const animation of itemsOf(json.animations)) {
    animation.channels ??= []
    animation.samplers ??= []
  }

  if (isRecord(json.asset) && /^2(\.0\.\d+)?$/.test(String(json.asset.version))) {
    mends.add('This is read as the version 2.0', String(json.asset.version))
    json.asset.version = '2.0'
  }
}

/** `extras`, and extensions that the editor does not read, may hold whatever they like. */
export function mendFields(object: Record<string, unknown>, mends: Mends) {
  for (const [key, value] of Object.entries(object)) {
    if (key === 'extras') continue
    if (value === -1 && (INDEX_KEY.test(key) || ATTRIBUTE_KEY.test(key))) {
      mends.add('These fields have the index -1, which is read as none', key)
      delete object[key]
    } else if (holdsNothing(key, value)) {
      mends.add(NO_VALUE, key)
      delete object[key]
    } else if (key === 'extensions' && isRecord(value)) {
      // An XMP packet is another standard's JSON.
      const names = Object.keys(value).filter((name) => isSupported(name) && name !== 'KHR_xmp_json_ld')
      for (const name of names) value[name] = mended(value[name] ?? {}, mends)
      for (const name of NEVER_EMPTY.filter((each) => isRecord(value[each]) && Object.keys(value[each]).length === 0)) {
        mends.add(NO_VALUE, name)
        delete value[name]
      }
    } else if (key === 'name' && typeof value === 'number') {
      mends.add('These names were numbers, and are now text', String(value))
      object.name = String(value)
    } else if (key !== '__proto__') object[key] = mended(value, mends)
    if (key.endsWith('Texture') && isRecord(value) && value.index === undefined) {
      mends.add(NO_VALUE, key)
      delete object[key]
    }
  }
}

function holdsNothing(key: string, value: unknown): boolean {
  if (!Array.isArray(value)) return value === null || (value === 0 && NEVER_ZERO_KEY.test(key))
  // JSON has no NaN, and writers put null for it. In a list of objects or of nodes, a null is no reason to drop the rest.
  const isNumbers = !value.some(isRecord) && !/^(children|nodes|joints)$/.test(key)
  const isLost = (item: unknown) => item === null || (item instanceof LongNumber && !Number.isFinite(Number(item)))
  return value.length === 0 || (isNumbers && value.some(isLost))
}

function mended(value: unknown, mends: Mends): unknown {
  if (value instanceof LongNumber) return Number(value)
  if (isRecord(value)) mendFields(value, mends)
  if (!Array.isArray(value)) return value
  const blank = value.includes(null) && value.some(isRecord) ? () => ({}) : () => -1
  return value.map((item) => (item === null ? blank() : mended(item, mends)))
}
