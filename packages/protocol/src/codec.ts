import * as decoding from 'lib0/decoding'
import * as encoding from 'lib0/encoding'
import { z } from 'zod'
import { readCameraPresence, writeCameraPresence } from './camera-presence.ts'
import { readMotion, writeMotion } from './drag.ts'
import { ManyhandsError } from './errors.ts'
import {
  type AwarenessEntry,
  type ClientMessage,
  clientControlSchema,
  type Message,
  type ServerMessage,
  type StockMessage,
  serverControlSchema,
} from './messages.ts'
import { packSteps, unpackSteps } from './steps.ts'
import { concatBytes } from './update-list.ts'
import { describeIssue, idSchema } from './values.ts'

/** A message's first byte. 0 to 3 are y-websocket's. */
export const TAG = {
  sync: 0,
  awareness: 1,
  awarenessRequest: 3,
  control: 100,
  frames: 101,
  edit: 102,
  cameraPresences: 103,
  part: 104,
} as const
const SYNC_TAG = { 'sync-request': 0, 'sync-reply': 1, update: 2 } as const

type WithUpdate = Extract<Message, { type: 'sync-reply' | 'update' | 'edited' }>

/** End to end, these are the message. The update is not copied. */
export function piecesOfMessage(message: WithUpdate): Uint8Array[] {
  const head = encoding.encode((encoder) => {
    encoding.writeVarUint(encoder, message.type === 'edited' ? TAG.edit : TAG.sync)
    if (message.type === 'edited') encoding.writeVarString(encoder, message.by)
    else encoding.writeVarUint(encoder, SYNC_TAG[message.type])
    encoding.writeVarUint(encoder, message.update.length)
  })
  return [head, message.update]
}

/**
 * Kept for the next message. A new encoder has a buffer outside the heap, and once many megabytes of those have been made,
 * V8 spends 5 ms on marking for each further one until it has collected. Drag frames would queue up behind that.
 */
let spareEncoder: encoding.Encoder | undefined

export function encodeMessage(message: Message): Uint8Array<ArrayBuffer> {
  if ('update' in message) return concatBytes(piecesOfMessage(message))
  const encoder = spareEncoder ?? encoding.createEncoder()
  spareEncoder = undefined
  const writeNumbers = (...numbers: number[]) => {
    for (const number of numbers) encoding.writeVarUint(encoder, number)
  }
  switch (message.type) {
    case 'sync-request':
      writeNumbers(TAG.sync, SYNC_TAG[message.type])
      encoding.writeVarUint8Array(encoder, message.stateVector)
      break
    case 'awareness':
      writeNumbers(TAG.awareness)
      encoding.writeVarUint8Array(encoder, encodeAwareness(message.entries))
      break
    case 'awareness-request':
      writeNumbers(TAG.awarenessRequest)
      break
    case 'edit':
      writeNumbers(TAG.edit, message.first, message.settled, message.release ?? 0)
      encoding.writeVarString(encoder, message.writer)
      encoding.writeVarString(encoder, JSON.stringify(packSteps(message.steps)))
      break
    case 'frame':
      writeNumbers(TAG.frames, message.grab)
      writeMotion(encoder, message.motion)
      break
    case 'frames':
      writeNumbers(TAG.frames)
      for (const { lock, motion } of message.frames) {
        encoding.writeVarUint(encoder, lock)
        writeMotion(encoder, motion)
      }
      break
    case 'camera':
      writeNumbers(TAG.cameraPresences)
      writeCameraPresence(encoder, message.cameraPresence)
      break
    case 'cameras':
      writeNumbers(TAG.cameraPresences)
      for (const { person, cameraPresence } of message.cameraPresences) {
        writeNumbers(person)
        writeCameraPresence(encoder, cameraPresence)
      }
      break
    default:
      writeNumbers(TAG.control)
      encoding.writeVarString(encoder, JSON.stringify(message))
  }
  const bytes = encoding.toUint8Array(encoder)
  encoder.cpos = 0
  if (encoder.bufs.length === 0) spareEncoder = encoder
  return bytes
}

/** Throws `bad-request` at anything but one whole, valid message. */
export const decodeClientMessage = (bytes: Uint8Array) =>
  decodeWhole(bytes, (tag, decoder): ClientMessage => {
    switch (tag) {
      case TAG.control:
        return clientControlSchema.parse(readJson(decoder))
      case TAG.frames:
        return { type: 'frame', grab: readNumber(decoder), motion: readMotion(decoder) }
      case TAG.cameraPresences:
        return { type: 'camera', cameraPresence: readCameraPresence(decoder) }
      case TAG.edit:
        return { type: 'edit', ...readEditHead(decoder), steps: unpackSteps(readJson(decoder)) }
      default:
        return readStockMessage(tag, decoder)
    }
  })

/** All of an edit but its steps, which are left unread. Undefined for any other message. */
export const decodeEditHead = (bytes: Uint8Array) =>
  bytes[0] === TAG.edit
    ? decodeWhole(bytes, (_, decoder) => {
        const head = readEditHead(decoder)
        readBytes(decoder)
        return head
      })
    : undefined

function readEditHead(decoder: decoding.Decoder) {
  const [first, settled, release] = [readNumber(decoder), readNumber(decoder), readNumber(decoder)]
  if (first === 0) throw new Error('steps are counted from 1')
  return { writer: idSchema.parse(readText(decoder)), first, settled, release: release || undefined }
}

/** Throws `bad-request` at anything but one whole, valid message. */
export const decodeServerMessage = (bytes: Uint8Array) =>
  decodeWhole(bytes, (tag, decoder): ServerMessage => {
    switch (tag) {
      case TAG.control:
        return serverControlSchema.parse(readJson(decoder))
      case TAG.edit:
        return { type: 'edited', by: readText(decoder), update: readBytes(decoder) }
      case TAG.frames:
        return {
          type: 'frames',
          frames: readAll(decoder, () => ({ lock: readNumber(decoder), motion: readMotion(decoder) })),
        }
      case TAG.cameraPresences:
        return {
          type: 'cameras',
          cameraPresences: readAll(decoder, () => ({
            person: readNumber(decoder),
            cameraPresence: readCameraPresence(decoder),
          })),
        }
      default:
        return readStockMessage(tag, decoder)
    }
  })

function readAll<Item>(decoder: decoding.Decoder, readOne: () => Item): Item[] {
  const items = []
  while (decoding.hasContent(decoder)) items.push(readOne())
  return items
}

function decodeWhole<T>(bytes: Uint8Array, read: (tag: number, decoder: decoding.Decoder) => T): T {
  try {
    const decoder = decoding.createDecoder(bytes)
    const message = read(readNumber(decoder), decoder)
    if (decoding.hasContent(decoder)) throw new Error('its length is wrong')
    return message
  } catch (cause) {
    const detail = cause instanceof z.ZodError ? describeIssue(cause) : (cause as Error).message
    throw new ManyhandsError('bad-request', `Bad message: ${detail}`, { cause })
  }
}

function readStockMessage(tag: number, decoder: decoding.Decoder): StockMessage {
  if (tag === TAG.awareness) return { type: 'awareness', entries: decodeAwareness(readBytes(decoder)) }
  if (tag === TAG.awarenessRequest) return { type: 'awareness-request' }
  if (tag !== TAG.sync) throw new Error(`unknown type ${tag}`)

  const syncTag = readNumber(decoder)
  if (syncTag === SYNC_TAG['sync-request']) return { type: 'sync-request', stateVector: readBytes(decoder) }
  if (syncTag === SYNC_TAG['sync-reply']) return { type: 'sync-reply', update: readBytes(decoder) }
  if (syncTag === SYNC_TAG.update) return { type: 'update', update: readBytes(decoder) }
  throw new Error(`unknown sync type ${syncTag}`)
}

function encodeAwareness(entries: AwarenessEntry[]) {
  return encoding.encode((encoder) => {
    encoding.writeVarUint(encoder, entries.length)
    for (const { client, clock, json } of entries) {
      encoding.writeVarUint(encoder, client)
      encoding.writeVarUint(encoder, clock)
      encoding.writeVarString(encoder, json)
    }
  })
}

function decodeAwareness(bytes: Uint8Array): AwarenessEntry[] {
  const decoder = decoding.createDecoder(bytes)
  const entries = []
  for (let left = readNumber(decoder); left > 0; left--) {
    entries.push({ client: readNumber(decoder), clock: readNumber(decoder), json: readText(decoder) })
  }
  return entries
}

function readNumber(decoder: decoding.Decoder): number {
  const number = decoding.readVarUint(decoder)
  if (!Number.isSafeInteger(number)) throw new Error('a number is too large')
  return number
}

/** lib0 would read on past the end of a view, into whatever shares its buffer. */
function readBytes(decoder: decoding.Decoder): Uint8Array {
  const length = readNumber(decoder)
  if (length > decoder.arr.length - decoder.pos) throw new Error('it is cut short')
  return decoding.readUint8Array(decoder, length)
}

const utf8 = new TextDecoder('utf-8', { fatal: true })
const readText = (decoder: decoding.Decoder) => utf8.decode(readBytes(decoder))
const readJson = (decoder: decoding.Decoder): unknown => JSON.parse(readText(decoder))
