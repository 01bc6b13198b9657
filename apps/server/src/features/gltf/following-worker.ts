import { serveJobs } from '../../base/jobs.ts'
import { FOLLOWING } from './following-jobs.ts'

serveJobs(FOLLOWING)
