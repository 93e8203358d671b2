export { fileTools, type FileToolsOptions } from './file-tools.ts'
