import { setTimeout as pause } from 'node:timers/promises'
import { decodeClientMessage, decodeServerMessage } from '@manyhands/protocol'
import type { Grab } from '@manyhands/sdk'
import { expect, onTestFinished } from 'vitest'
import WebSocket from 'ws'
import { addBox } from '../../support/studio.ts'

const isOpen = (socket) => socket.readyState === socket.OPEN

/** Follows on the wire who holds a lock, for a scene in which everyone grabs the same entity. */
function watchGrants() {
  const holders = new Map()
  const grants = { count: 0, overlaps: [] }
  class TappedSocket extends WebSocket {
    #released = new Set()

    constructor(...args) {
      super(...args)
      this.on('message', (bytes) => {
        const { type, grab } = decodeServerMessage(new Uint8Array(bytes))
        if (!isOpen(this)) return
        if (type === 'denied' && holders.get(this) === grab) holders.delete(this)
        // A grab that is cancelled while it is being asked for is still granted, but nobody holds it.
        if (type !== 'granted' || this.#released.has(grab)) return
        const others = [...holders.keys()].filter((other) => other !== this && isOpen(other))
        // A holder that was cut off just before this grant may not have read that yet, but will have after a round trip.
        if (others.length > 0) grants.overlaps.push(this.#roundTrip().then(() => others.some(isOpen)))
        holders.set(this, grab)
        grants.count++
      })
    }

    send(bytes) {
      const { type, grab, release } = decodeClientMessage(bytes)
      if (type === 'release') this.#released.add(grab)
      if (type === 'release' || release !== undefined) holders.delete(this)
      super.send(bytes)
    }

    #roundTrip() {
      this.ping()
      return new Promise((resolve) => this.once('pong', resolve).once('close', resolve))
    }
  }
  return { grants, TappedSocket }
}

/** Three people who add boxes without end and fight over one crate, and a fourth who can be made to hold on to it. */
export async function startCrowd(cluster) {
  const scene = await cluster.createScene()
  const { grants, TappedSocket } = watchGrants()
  const holder = await cluster.join(scene, 'Holder', { WebSocket: TappedSocket })
  const crate = addBox(holder, 'Crate')
  await holder.saved()
  const people = []
  for (const name of ['Ada', 'Bo', 'Cy']) {
    people.push({ name, room: await cluster.join(scene, name, { WebSocket: TappedSocket }), begun: 0, saved: 0 })
  }

  // A drag that ends during a fault may lose to another's. Unheard, that would make the next `saved()` reject.
  for (const { room } of people) room.on('refused', () => {})

  const acknowledged = []
  let isWorking = true
  async function work(person) {
    while (isWorking) {
      const name = `${person.name} ${++person.begun}`
      addBox(person.room, name)
      await person.room.saved()
      acknowledged.push(name)
      person.saved++
      const grab = person.room.grab([crate])
      await grab.granted
      grab.move({ translation: [1, 0, 0] })
      // The length of a very short drag.
      await pause(20)
      grab.commit()
    }
  }
  const working = Promise.allSettled(people.map(work))
  onTestFinished(() => {
    isWorking = false
  })

  let held: Grab | undefined
  const crowd = {
    scene,

    /** Resolves once each has had an edit saved that was begun after this call. */
    async everyoneEdits() {
      const before = people.map(({ begun }) => begun)
      await expect.poll(() => people.every(({ saved }, index) => saved > before[index])).toBe(true)
    },

    /** So that a lock is out when the fault comes. */
    async holdOn() {
      const attempt = () => {
        held = holder.grab([crate])
        return held.granted
      }
      await expect.poll(attempt).toMatchObject({ ok: true })
    },

    async someoneIsGranted() {
      // It has asked for its lock again, and may have got it.
      held?.cancel()
      const before = grants.count
      await expect.poll(() => grants.count).toBeGreaterThan(before)
    },

    async expectNothingLost() {
      const promised = [...acknowledged]
      const stored = new Set(await cluster.storedNames(scene))
      expect(promised.filter((name) => !stored.has(name))).toEqual([])
    },

    async finish() {
      isWorking = false
      expect((await working).filter(({ status }) => status === 'rejected')).toEqual([])
      await Promise.all(people.map(({ room }) => room.saved()))
      await crowd.expectNothingLost()
      const { scene: truth } = await cluster.join(scene, 'Newcomer')
      const byId = (each) => Object.fromEntries(each.all().map((entity) => [entity.id, entity]))
      for (const { room } of people) await expect.poll(() => byId(room.scene)).toEqual(byId(truth))
      expect(await Promise.all(grants.overlaps)).not.toContain(true)
      return `${acknowledged.length} edits acknowledged and none lost, ${grants.count} grants and none overlapping`
    },
  }
  await crowd.everyoneEdits()
  await crowd.someoneIsGranted()
  return crowd
}
