import { serveJobs } from '../../base/jobs.ts'
import { JUDGING } from './judge-jobs.ts'

serveJobs(JUDGING)
