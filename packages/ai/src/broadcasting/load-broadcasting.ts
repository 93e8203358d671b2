import { lazy } from '../lazy.ts'

export const loadBroadcasting = lazy(() => import('./broadcast.ts'))
