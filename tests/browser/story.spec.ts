import { expect } from '@playwright/test'
import { crateGlb } from '../support/glb.ts'
import { test } from './support/studio.ts'

test('two people edit one scene, and it outlives the server', async ({ studio }) => {
  const ada = await studio.arrive({ name: 'Ada', color: '#f473d0' })
  const ben = await studio.arrive()

  await test.step('the printed link opens the starter scene', async () => {
    await ada.open(studio.firstLink.replace(studio.server.url, studio.origin))
    await expect(ada.row('Temple')).toBeVisible()
    expect(ada.page.url()).not.toContain('token')
    expect(await ada.page.evaluate(() => isSecureContext)).toBe(false)
  })

  await test.step('Ada drops a model on the page', async () => {
    await ada.lookFrom([34, 4, 6], [30, 0.5, 0])
    await ada.dropFile('Cargo.glb', crateGlb({ color: [0, 0.1, 1, 1] }), await ada.pixelOf([30, 0, 0]))
    await expect.poll(() => ada.selected()).toEqual(['Cargo'])
    await expect(ada.status).toHaveText('Saved')
  })

  await test.step('Ben comes in by her link, and sees it with its material', async () => {
    await ada.button('Share').click()
    await ada.button('Create link').click()
    await ada.button('Copy').click()
    await expect(ada.button('Copied')).toBeVisible()
    await ben.open(await ada.page.getByLabel('Link', { exact: true }).inputValue())
    await ada.button('Close').click()

    await ben.lookFrom([34, 4, 6], [30, 0.5, 0])
    await expect.poll(() => ben.hueAt([30, 0.5, 0.5])).toBe('blue')
    await expect(ben.page.getByRole('img', { name: 'Ada', exact: true })).toBeVisible()
    await expect(ada.page.getByRole('button', { name: /^Follow [A-Z][a-z]+ [A-Z][a-z]+ \(guest\)$/ })).toBeVisible()
  })

  await test.step('he watches her drag it, and cannot take it from her', async () => {
    await ben.click([30, 0.5, 0.5])
    expect(await ben.selected()).toEqual(['Cargo'])
    await ada.grab('move-x')
    await ada.dragBy(60, 20)
    const dragged = await ada.position('Cargo')
    expect(dragged?.[0]).toBeGreaterThan(30.5)

    await expect.poll(() => ben.position('Cargo')).toEqual(dragged)
    await expect(ben.labels).toHaveText(/^AdaX \+\d\.\d\d m$/)
    await expect(ben.labels.getByText('Ada')).toHaveCSS('background-color', 'rgb(244, 115, 208)')
    await expect.poll(() => ben.hueAt('move-x')).toBe('pink')

    await ben.grab('move-y')
    await ben.dragBy(0, -40)
    await ben.release()
    await expect(ben.toasts).toContainText('Ada is moving it')
    expect(await ben.position('Cargo')).toEqual(dragged)
  })

  await test.step('she lets go, and he can', async () => {
    await ada.release()
    await expect(ben.labels).toHaveCount(0)
    await ben.dragExactly('move-y', '2')
    await expect.poll(async () => (await ada.position('Cargo'))?.[1]).toBe(2)
    await expect(ben.status).toHaveText('Saved')
  })

  await test.step('the server restarts, and everything is still there', async () => {
    const [x = 0, y = 0, z = 0] = (await ada.position('Cargo')) ?? []
    const address = ben.page.url()
    await ben.page.close()
    await studio.server.stop()
    await expect(ada.status).toHaveText('Offline')
    await studio.server.restart()
    await expect(ada.status).toHaveText('Saved')

    // A new browser has nothing of its own to show.
    const cy = await studio.arrive()
    await cy.open(`${address}#token=${studio.server.adminToken}`)
    expect(await cy.position('Cargo')).toEqual([x, y, z])
    await cy.lookFrom([x + 4, 5, 6], [x, y, z])
    await expect.poll(() => cy.hueAt([x, y + 0.5, z + 0.5])).toBe('blue')
  })
})
