import type { Scene } from '../../source/scene.ts';
import type { Call } from '../call.ts';

export function sceneOf(call: Call, reference: string): Scene {
  const project = call.project(reference);
  return { project, view: call.files(project), signal: call.signal };
}
