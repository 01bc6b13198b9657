import type { Delta, Quat, Vec3 } from '@manyhands/gizmo-core'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import {
  type ClientMessage,
  cameraPresenceSchema,
  decodeClientMessage,
  decodeServerMessage,
  encodeMessage,
  joinDelta,
  ManyhandsError,
  type Motion,
  motionSchema,
  type ServerMessage,
  splitDelta,
  TAG,
} from '../src/index.ts'

const SEEDED = { seed: 4747, numRuns: 300 }
const step = { changes: [{ map: 'names', id: 'a', before: 'Crate', after: 'Keg' }], seen: {} }
const bytes = Uint8Array.of(1, 2, 3)
const holder = { name: 'Åsa 🙂', color: '#ff8800' }
const WHOLE_MOTION: Motion = { translation: [1, 2, 3], rotation: [0, 1, 0, 0], scale: [2, 2, 2], amount: 180 }

const STOCK: (ClientMessage & ServerMessage)[] = [
  { type: 'sync-request', stateVector: bytes },
  { type: 'sync-reply', update: bytes },
  { type: 'update', update: bytes },
  { type: 'awareness', entries: [{ client: 2 ** 32 - 1, clock: 7, json: '{"name":"Åsa"}' }] },
  { type: 'awareness-request' },
]
const FROM_CLIENT: ClientMessage[] = [
  ...STOCK,
  { type: 'edit', writer: 'tab', first: 300, settled: 298, release: 2, steps: [step] },
  {
    type: 'edit',
    writer: 'tab',
    first: 1,
    settled: 0,
    steps: [step, { ...step, seen: { deleted: [7], trashed: ['a'] } }],
  },
  { type: 'grab', grab: 1, ids: ['a', 'b'] },
  { type: 'aim', grab: 1, aim: { pivot: 'individual', axes: 'local' } },
  { type: 'frame', grab: 1, motion: WHOLE_MOTION },
  { type: 'release', grab: 1 },
  { type: 'break', id: 'a' },
  { type: 'heartbeat' },
]
const FROM_SERVER: ServerMessage[] = [
  ...STOCK,
  { type: 'welcome', name: 'Yard', role: 'editor', history: true, person: 'secret' },
  { type: 'renamed', name: 'Back yard' },
  { type: 'edited', by: 'Rival', update: bytes },
  {
    type: 'saved',
    writer: 'tab',
    through: 2,
    outcomes: [
      {
        step: 2,
        isRefusedWhole: false,
        kept: [],
        conflicts: [{ kind: 'rule', map: 'placements', id: 'a', reason: { code: 'locked', message: 'Held.', holder } }],
      },
    ],
  },
  { type: 'storage', problem: null },
  { type: 'granted', grab: 1 },
  { type: 'denied', grab: 1, reason: { code: 'locked', message: 'Held.', holder } },
  { type: 'held', lock: 1, ids: ['a'], holder },
  { type: 'aimed', lock: 1, aim: { scrub: { field: 'scale', axis: 2 } } },
  {
    type: 'frames',
    frames: [
      { lock: 1, motion: WHOLE_MOTION },
      { lock: 200, motion: {} },
    ],
  },
  { type: 'released', lock: 1 },
]

test.each(FROM_CLIENT)('a client’s $type arrives as it was sent', (message) => {
  expect(decodeClientMessage(encodeMessage(message))).toEqual(message)
})

test.each(FROM_SERVER)('the server’s $type arrives as it was sent', (message) => {
  expect(decodeServerMessage(encodeMessage(message))).toEqual(message)
})

test.each(FROM_CLIENT)('a $type that is cut short or runs on is refused', (message) => {
  const whole = encodeMessage(message)
  // Each cut is a view of the whole, as a socket's buffer would be.
  const cuts = Array.from(whole, (_, length) => whole.subarray(0, length))
  for (const spoilt of [...cuts, Uint8Array.of(...whole, 0)]) {
    expect(() => decodeClientMessage(spoilt)).toThrow(/^Bad message/)
  }
})

test('a client cannot send the server’s messages, nor a frame that is not finite', () => {
  expect(() => decodeClientMessage(encodeMessage({ type: 'granted', grab: 1 }))).toThrow(ManyhandsError)
  const frame = encodeMessage({ type: 'frame', grab: 1, motion: { translation: [Number.NaN, 0, 0] } })
  expect(() => decodeClientMessage(frame)).toThrow(/translation/)
})

test('any bytes are a message or a bad request', () => {
  const outcomeOf = (noise: Uint8Array) => {
    try {
      return typeof decodeClientMessage(noise).type
    } catch (error) {
      return error instanceof ManyhandsError ? error.code : error
    }
  }
  fc.assert(
    fc.property(fc.constantFrom(...Object.values(TAG)), fc.uint8Array({ maxLength: 50 }), (tag, rest) => {
      expect(['string', 'bad-request']).toContain(outcomeOf(Uint8Array.of(tag, ...rest)))
    }),
    SEEDED,
  )
})

test('a frame takes at most 48 bytes, and loses nothing of a 32-bit float', () => {
  const float = fc.float({ min: -1e6, max: 1e6, noNaN: true })
  const vec3: fc.Arbitrary<Vec3> = fc.tuple(float, float, float)
  const rotation = fc.constantFrom<Quat>([0, 0, 0, 1], [0.5, -0.5, 0.5, 0.5])
  const motions = fc.record({ translation: vec3, rotation, scale: vec3, amount: float }, { requiredKeys: [] })
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 2 ** 14 - 1 }), motions, (grab, motion) => {
      const frame = encodeMessage({ type: 'frame', grab, motion })
      expect(frame.length).toBeLessThanOrEqual(48)
      expect(decodeClientMessage(frame)).toEqual({ type: 'frame', grab, motion })
    }),
    SEEDED,
  )
})

test('a frame or a camera presence is let through just when its schema would let it', () => {
  const edge = fc.constantFrom(0, -0, 1e9, -1e9, 1e9 + 64, -1e9 - 64, Number.NaN, Number.POSITIVE_INFINITY)
  const float = fc.oneof({ arbitrary: fc.float({ min: -9, max: 9 }), weight: 6 }, edge)
  const vec3: fc.Arbitrary<Vec3> = fc.tuple(float, float, float)
  const nearlyHalf = fc.oneof({ arbitrary: fc.integer({ min: 122, max: 134 }).map((n) => n / 256), weight: 9 }, edge)
  const rotation: fc.Arbitrary<Quat> = fc.tuple(nearlyHalf, nearlyHalf, nearlyHalf, nearlyHalf)
  const motions = fc.record({ translation: vec3, rotation, scale: vec3, amount: float }, { requiredKeys: [] })
  const cameraPresences = fc.record(
    { position: vec3, target: vec3, pointer: vec3, orthoHeight: float, eyeHeight: float },
    { requiredKeys: ['position', 'target'] },
  )
  const expectAgreement = (message: ClientMessage, isValid: boolean) => {
    const decode = () => decodeClientMessage(encodeMessage(message))
    if (isValid) expect(decode()).toEqual(message)
    else expect(decode).toThrow(ManyhandsError)
  }
  fc.assert(
    fc.property(motions, cameraPresences, (motion, cameraPresence) => {
      expectAgreement({ type: 'frame', grab: 1, motion }, motionSchema.safeParse(motion).success)
      expectAgreement({ type: 'camera', cameraPresence }, cameraPresenceSchema.safeParse(cameraPresence).success)
    }),
    { ...SEEDED, numRuns: 2_000 },
  )
})

test('a number too large to be exact is refused', () => {
  const frame = Uint8Array.of(TAG.frames, ...Array(7).fill(0xff), 0x7f, 0)
  expect(() => decodeClientMessage(frame)).toThrow(ManyhandsError)
})

test.each<Delta>([
  { translation: [1, 0, 0] },
  { rotation: [0, 1, 0, 0], scale: [1, 2, 3], pivot: [4, 5, 6], axes: 'local' },
  { field: 'rotation', axis: 1, offset: 120 },
])('the delta %j is whole again after travelling in two parts', (delta) => {
  const { aim, motion } = splitDelta(delta)
  expect(joinDelta(aim, motion)).toEqual(delta)
})
