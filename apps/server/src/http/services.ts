import type { Gate } from '../access/gate.ts'
import type { Grants } from '../access/grants.ts'
import type { Recognise } from '../access/people.ts'
import type { TokensInUse } from '../access/tokens-in-use.ts'
import type { CommentStore } from '../comments/comment-store.ts'
import type { Converter } from '../conversion/converter.ts'
import type { Checkpoints } from '../history/checkpoints.ts'
import type { EditLog } from '../history/edit-log.ts'
import type { Past } from '../history/past.ts'
import type { Watched } from '../operating/operating-routes.ts'
import type { AssetStore } from '../storage/asset-store.ts'
import type { SceneCatalog } from '../storage/scene-catalog.ts'
import type { ThumbnailStore } from '../storage/thumbnail-store.ts'
import type { EditorPage } from './editor-page.ts'

/** What the routes are given to work with. */
export interface Services extends Watched {
  gate: Gate
  grants: Grants
  recognise: Recognise
  catalog: SceneCatalog
  assets: AssetStore
  thumbnails: ThumbnailStore
  converter: Converter
  editLog: EditLog
  checkpoints: Checkpoints
  past: Past
  comments: CommentStore
  /** Other sites whose pages may use the API and the socket. */
  allowedOrigins: readonly string[]
  publicUrl: URL | undefined
  page: EditorPage | undefined
  tokensInUse: TokensInUse
}
