import { fromEnvironment } from '@troupe/provider-kit'
import type * as sharedSetup from './aws-shared-setup.ts'

// Takes the place of `aws-shared-setup.ts` on workerd, which has no AWS files or roles, and cannot bundle their readers.

export const ambientCredentials: typeof sharedSetup.ambientCredentials = async () => async () => ({
  accessKeyId: fromEnvironment('AWS_ACCESS_KEY_ID') ?? '',
  secretAccessKey: fromEnvironment('AWS_SECRET_ACCESS_KEY') ?? '',
  sessionToken: fromEnvironment('AWS_SESSION_TOKEN'),
})

export const profileRegion: typeof sharedSetup.profileRegion = async () => undefined
