import { scratchFolder } from './support/operator.ts'
import { storageSuite } from './support/storage-suite.ts'

storageSuite(async () => ({ data: await scratchFolder() }))
