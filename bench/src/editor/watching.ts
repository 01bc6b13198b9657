import { once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { type ClientMessage, encodeGreeting, encodeMessage, PERSON_COLORS, WIRE_VERSION } from '@manyhands/protocol'
import type { Browser } from '@playwright/test'
import WebSocket from 'ws'
import type { BigScene } from './big-scenes.ts'
import { frameCost } from './frame-cost.ts'
import { inEditor } from './tabs.ts'

/** Someone who takes hold of a prop by its X arrow. What the server sends them is read, but not parsed. */
async function dragger({ link, props }: BigScene, person: number) {
  const { id = '', position: origin = [0, 0, 0] } = props[(person * 7919) % props.length] ?? {}
  const url = `${link.server.replace('http', 'ws')}/sync/${link.scene}`
  const socket = new WebSocket(url, encodeGreeting({ version: WIRE_VERSION, token: link.token }))
  const [[{ socket: wire }]] = await Promise.all([once(socket, 'upgrade'), once(socket, 'open')])
  wire.removeAllListeners('data').resume()

  const send = (message: ClientMessage) => socket.send(encodeMessage(message))
  const presence = { name: `Person ${person}`, color: PERSON_COLORS[person % PERSON_COLORS.length], selection: [id] }
  send({ type: 'awareness', entries: [{ client: person + 1, clock: 1, json: JSON.stringify(presence) }] })
  send({ type: 'grab', grab: 1, ids: [id] })
  send({ type: 'aim', grab: 1, aim: { cue: { handle: 'move-x', origin, axes: [0, 0, 0, 1] } } })
  return {
    id,
    moveTo: (x: number) => send({ type: 'frame', grab: 1, motion: { translation: [x, 0, 0], amount: x } }),
    leave: () => socket.terminate(),
  }
}

/** What a frame costs an editor in which many others each drag a prop, 60 times a second. */
export function watchCrowd(browser: Browser, scene: BigScene, people: number, lapMs: number) {
  return inEditor(browser, scene, async (page) => {
    await page.evaluate((camera) => manyhands.setCamera(camera), scene.overview)
    const draggers: Awaited<ReturnType<typeof dragger>>[] = []
    const timer = setInterval(() => {
      for (const { moveTo } of draggers) moveTo(Math.sin(performance.now() / 500))
    }, 1000 / 60)
    try {
      while (draggers.length < people) draggers.push(await dragger(scene, draggers.length))
      await page.waitForFunction(
        (ids) => ids.every((id) => manyhands.room.holder(id)),
        draggers.map(({ id }) => id),
      )
      return await frameCost(browser, page, () => sleep(lapMs))
    } finally {
      clearInterval(timer)
      for (const { leave } of draggers) leave()
    }
  })
}
