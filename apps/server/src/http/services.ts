import type { Gate } from '../access/gate.ts'
import type { Grants } from '../access/grants.ts'
import type { IdentifyPerson } from '../access/people.ts'
import type { TokensInUse } from '../access/tokens-in-use.ts'
import type { CommentStore } from '../features/comments/comment-store.ts'
import type { EditorPage } from '../features/editor/editor-page.ts'
import type { Converter } from '../features/gltf/conversion/converter.ts'
import type { Watched } from '../features/operating/operating-routes.ts'
import type { ThumbnailStore } from '../features/thumbnails/thumbnail-store.ts'
import type { Checkpoints } from '../rooms/checkpoints.ts'
import type { EditLog } from '../rooms/edit-log.ts'
import type { HistoryReader } from '../rooms/history-reader.ts'
import type { AssetStore } from '../storage/asset-store.ts'
import type { SceneCatalog } from '../storage/scene-catalog.ts'

/** What the routes are given to work with. */
export interface Services extends Watched {
  gate: Gate
  grants: Grants
  identifyPerson: IdentifyPerson
  catalog: SceneCatalog
  assets: AssetStore
  thumbnails: ThumbnailStore
  converter: Converter
  editLog: EditLog
  checkpoints: Checkpoints
  history: HistoryReader
  comments: CommentStore
  /** Other sites whose pages may use the API and the socket. */
  allowedOrigins: readonly string[]
  publicUrl: URL | undefined
  page: EditorPage | undefined
  tokensInUse: TokensInUse
}
