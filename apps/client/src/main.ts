import '@fontsource-variable/inter/wght.css'
import { z } from 'zod'
import { leaveKeysToIme } from './ui/ime.ts'
import './ui/theme.css'

leaveKeysToIme()

// As zod builds a schema it probes for `eval`, which the content security policy reports as a violation.
// The rest is imported afterwards, because a bundler may run static imports from other chunks first.
z.config({ jitless: true })
import('./shell/start.tsx').then(({ start }) => start())

// The script that failed may be the one that draws pages, so this notice is made by hand.
addEventListener('vite:preloadError', () => {
  const text = 'Part of Manyhands could not be downloaded. Check your connection, and reload the page.'
  const notice = Object.assign(document.createElement('main'), { className: 'load-failure', role: 'alert' })
  notice.append(text)
  document.body.replaceChildren(notice)
})
