import '@fontsource-variable/inter/wght.css'
import { z } from 'zod'
import './ui/theme.css'

// As zod builds a schema it probes for `eval`, which the content security policy reports as a violation.
// The rest is imported afterwards, because a bundler may run static imports from other chunks first.
z.config({ jitless: true })
import('./shell/start.tsx').then(({ start }) => start())
