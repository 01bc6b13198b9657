import { AxeBuilder } from '@axe-core/playwright'
import { expect } from '@playwright/test'
import type { Designer } from './designer.ts'

/** Nothing that axe rates serious or critical, in the page or in the part of it that a selector names. */
export async function expectAccessible({ page }: Designer, part = 'html') {
  // The legacy mode needs no second tab, and differs only for frames.
  const { violations } = await new AxeBuilder({ page }).include(part).setLegacyMode().analyze()
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')
  expect.soft(serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([])
}
