// Stands where the SDK would load Ajv, in the command's bundle. The SDK validates only elicitation replies
// with it, which Steward never asks for, so its smaller validator will do.

export { default as process } from 'node:process';
export { CfWorkerJsonSchemaValidator as DefaultJsonSchemaValidator } from '@modelcontextprotocol/server/validators/cf-worker';
