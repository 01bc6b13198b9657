import type { Designer } from './designer.ts'

/** Just wide enough for both docks. */
export const WITH_DOCKS = { viewport: { width: 920, height: 520 }, reducedMotion: 'reduce' } as const

/** The ghosts' legend. */
export const changes = ({ page }: Designer) => page.getByRole('region', { name: 'Changes' })

export const openTab = ({ page }: Designer, name: string) => page.getByRole('tab', { name }).click()

export async function openHistory(designer: Designer, view: 'Activity' | 'Checkpoints' | 'Trash') {
  await openTab(designer, 'History')
  await designer.button(view).click()
}
