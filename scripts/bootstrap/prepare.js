// npm runs this before it packs, and when it installs Manyhands from a git URL.
import { ensureBuild } from './ensure-build.js'

// pnpm also runs it after each install, the one that `ensureBuild` starts included.
const { npm_config_user_agent: agent = '', npm_command: command = '' } = process.env
if (!agent.startsWith('pnpm/') || ['pack', 'publish'].includes(command)) ensureBuild()
