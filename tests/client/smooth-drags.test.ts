import { expect, test } from 'vitest'
import { SmoothDrags } from '../../apps/client/src/render/world/smooth-drags.ts'
import { addBox, openStudio } from '../support/studio.ts'

test('a watcher glides between sparse frames, keeps up with quick ones, and shows a commit at once', async () => {
  const studio = await openStudio()
  const holder = await studio.join('Holder')
  const crate = addBox(holder, 'Crate')
  await holder.saved()
  const watcher = await studio.join('Watcher')
  const drags = new SmoothDrags(watcher)
  const grab = holder.grab([crate])

  async function moveTo(x: number) {
    grab.move({ translation: [x, 0, 0] })
    await expect.poll(() => watcher.shown(crate).position[0]).toBe(x)
  }
  function shownAt(nowMs: number) {
    drags.advance(nowMs)
    return drags.poseOf(crate)?.position[0]
  }

  await moveTo(1)
  expect(shownAt(0)).toBe(1)
  await moveTo(2)
  const glide = [100, 130, 160, 190].map(shownAt)
  expect(glide).toEqual([expect.closeTo(1.2, 1), expect.closeTo(1.5, 1), expect.closeTo(1.8, 1), 2])
  expect(drags.advance(200)).toEqual([])

  await moveTo(3)
  expect(shownAt(300)).toBeLessThan(3)
  await moveTo(4)
  expect(shownAt(317)).toBe(4)

  await moveTo(5)
  expect(shownAt(417)).toBeLessThan(5)
  await grab.commit()
  await expect.poll(() => watcher.holder(crate)).toBeUndefined()
  expect([drags.poseOf(crate), watcher.scene.get(crate).position[0]]).toEqual([undefined, 5])
})
