import { setupWSConnection } from '@y/websocket-server/utils'
import { listen } from './listen.ts'

listen().on('connection', setupWSConnection)
