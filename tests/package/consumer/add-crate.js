import { add, connect } from 'manyhands/sdk'
import { Doc } from 'yjs'

new Doc().destroy()

const [server, scene, token] = process.argv.slice(2)
const room = await connect({ server, scene, token })
room.run(add({ name: 'Crate', content: { kind: 'box' }, position: [1, 2, 3] }))
await room.saved()
room.close()
