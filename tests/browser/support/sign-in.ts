import type { Designer } from './designer.ts'

/** Presses a button that leads to the tests' provider, and fills in its page. */
export async function signInAs(designer: Designer, login: string, button = 'Sign in') {
  await designer.button(button).click()
  await designer.page.getByLabel('Login').fill(login)
  await designer.button('Continue').click()
}
