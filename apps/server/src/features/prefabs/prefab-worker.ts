import { serveJobs } from '../../base/jobs.ts'
import { JOBS } from './jobs.ts'

serveJobs(JOBS)
