import type { Handle, Pixel, Vec3 } from '@manyhands/gizmo-core'
import { expect, type Page } from '@playwright/test'
import type { PageApi } from '../../../apps/client/src/shell/page-api-types.ts'

declare global {
  const manyhands: PageApi
}

type Rgb = [red: number, green: number, blue: number]

/** A person at one tab of the editor. Entities go by name. */
export class Designer {
  readonly page: Page
  #pointer: Pixel = [0, 0]

  constructor(page: Page) {
    this.page = page
  }

  get status() {
    return this.page.getByLabel('Save status')
  }

  get toasts() {
    return this.page.getByRole('region', { name: 'Notifications' })
  }

  /** The readouts and name tags in the viewport. */
  get labels() {
    return this.page.locator('.drag-label')
  }

  button(name: string) {
    return this.page.getByRole('button', { name, exact: true })
  }

  row(name: string) {
    return this.page.getByRole('treeitem').filter({ has: this.page.getByText(name, { exact: true }) })
  }

  async open(url: string) {
    await this.page.goto(url)
    await this.ready()
  }

  async ready() {
    await this.page.waitForFunction(() => 'manyhands' in window)
  }

  async choose(menu: string, item: string) {
    await this.button(menu).click()
    await this.page.getByRole('menu').getByText(item, { exact: true }).click()
    await expect(this.page.getByRole('menu')).toBeHidden()
  }

  /** Opens a popover, sets its fields by their labels, and closes it. */
  async set(popover: string, fields: Record<string, string | boolean | { option: string }>) {
    await this.button(popover).click()
    const dialog = this.page.getByRole('dialog')
    for (const [label, value] of Object.entries(fields)) {
      const field = dialog.getByLabel(label)
      if (typeof value === 'boolean') await field.setChecked(value)
      else if (typeof value === 'string') await field.fill(value)
      else await field.selectOption(value.option)
    }
    await this.page.keyboard.press('Escape')
    await expect(dialog).toBeHidden()
  }

  async dropFile(name: string, bytes: Buffer, [clientX, clientY]: Pixel) {
    const dataTransfer = await this.page.evaluateHandle(
      ([name, bytes]) => {
        const transfer = new DataTransfer()
        transfer.items.add(new File([new Uint8Array(bytes)], name))
        return transfer
      },
      [name, [...bytes]] as const,
    )
    await this.page.dispatchEvent('canvas', 'drop', { dataTransfer, clientX, clientY })
  }

  lookFrom(position: Vec3, target: Vec3 = [0, 0.5, 0]) {
    return this.page.evaluate((camera) => manyhands.setCamera(camera), { position, target })
  }

  select(...names: string[]) {
    return this.page.evaluate((names) => {
      const entities = manyhands.room.scene.all()
      manyhands.select(names.flatMap((name) => entities.find((entity) => entity.name === name)?.id ?? []))
    }, names)
  }

  selected() {
    return this.page.evaluate(() => manyhands.selection().map((id) => manyhands.room.scene.get(id)?.name))
  }

  /** The local pose on screen, to the millimetre, or undefined if there is no such entity. */
  pose(name: string) {
    return this.page.evaluate((name) => {
      const entity = manyhands.room.scene.all().find((each) => each.name === name)
      const pose = entity && manyhands.room.shown(entity.id)
      const round = (values: number[]) => values.map((value) => Math.round(value * 1000) / 1000 + 0)
      return pose && { position: round(pose.position), rotation: round(pose.rotation), scale: round(pose.scale) }
    }, name)
  }

  async position(name: string) {
    return (await this.pose(name))?.position
  }

  /** Where a handle or a world point is on screen. */
  async pixelOf(place: Handle | Vec3): Promise<Pixel> {
    const pixel = await this.page.evaluate(
      (place) => (typeof place === 'string' ? manyhands.handlePoint(place) : manyhands.screenPoint(place)),
      place,
    )
    if (!pixel) throw new Error(`${place} is not on screen.`)
    return pixel
  }

  async pointAt(place: Handle | Vec3) {
    this.#pointer = await this.pixelOf(place)
    await this.page.mouse.move(...this.#pointer)
  }

  async click(place: Vec3) {
    await this.grab(place)
    await this.release()
  }

  async grab(place: Handle | Vec3) {
    await this.pointAt(place)
    await this.page.mouse.down()
  }

  async dragBy(right: number, down: number) {
    this.#pointer = [this.#pointer[0] + right, this.#pointer[1] + down]
    await this.page.mouse.move(...this.#pointer, { steps: 2 })
  }

  async dragTo(place: Vec3) {
    this.#pointer = await this.pixelOf(place)
    await this.page.mouse.move(...this.#pointer, { steps: 2 })
  }

  async doubleClick(place: Vec3) {
    await this.page.mouse.dblclick(...(await this.pixelOf(place)))
  }

  async press(...chords: string[]) {
    for (const chord of chords) await this.page.keyboard.press(chord)
  }

  async holding(key: string, gesture: () => Promise<unknown>) {
    await this.page.keyboard.down(key)
    await gesture()
    await this.page.keyboard.up(key)
  }

  /** Drags a rectangle around some world points, with a little room to spare. */
  async marquee(...places: Vec3[]) {
    const pixels = await Promise.all(places.map((place) => this.pixelOf(place)))
    const [xs, ys] = [pixels.map(([x]) => x), pixels.map(([, y]) => y)]
    await this.page.mouse.move(Math.min(...xs) - 8, Math.min(...ys) - 8)
    await this.page.mouse.down()
    await this.page.mouse.move(Math.max(...xs) + 8, Math.max(...ys) + 8, { steps: 2 })
    await this.release()
  }

  release() {
    return this.page.mouse.up()
  }

  /** A whole drag by a typed amount. */
  async dragExactly(handle: Handle, keys: string) {
    await this.grab(handle)
    await this.page.keyboard.type(keys)
    await this.page.keyboard.press('Enter')
    await this.release()
  }

  /** What the screen shows at each of these points, but for notifications, which come and go with time. */
  async colorsAt(pixels: Pixel[]): Promise<Rgb[]> {
    const fadeToasts = (opacity: string) =>
      this.page.locator('[aria-label="Notifications"]').evaluateAll((all, opacity) => {
        for (const { style } of all) style.opacity = opacity
      }, opacity)
    await fadeToasts('0')
    const png = await this.page.screenshot({ scale: 'css' })
    await fadeToasts('')
    return this.page.evaluate(
      async ([base64, pixels]) => {
        const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${base64}`)).blob())
        const context = new OffscreenCanvas(image.width, image.height).getContext('2d', { willReadFrequently: true })
        context?.drawImage(image, 0, 0)
        return pixels.map(([x, y]) => [...(context?.getImageData(x, y, 1, 1).data.slice(0, 3) ?? [])] as Rgb)
      },
      [png.toString('base64'), pixels] as const,
    )
  }

  async hueAt(place: Handle | Vec3) {
    const [color] = await this.colorsAt([await this.pixelOf(place)])
    return color && hueOf(color)
  }
}

const HUES = { red: 0, orange: 25, yellow: 50, green: 100, cyan: 180, blue: 215, pink: 315 }

/** The nearest name for a colour, whatever its shading. */
export function hueOf([red, green, blue]: Rgb) {
  const [most, least] = [Math.max(red, green, blue), Math.min(red, green, blue)]
  if (most - least < 30) return most > 110 ? 'pale' : 'dark'
  const degrees = (Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI
  const away = (hue: number) => Math.abs(((degrees - hue + 540) % 360) - 180)
  return Object.entries(HUES).sort(([, a], [, b]) => away(a) - away(b))[0]?.[0]
}
