import { lazy } from '../lazy.ts'

export const loadSubAgents = lazy(() => import('./sub-agent.ts'))
