import type { Caller } from '../access/caller.ts';
import { isEnabled, type Scope, withPrerequisites } from '../access/scopes.ts';
import { StewardError } from '../errors.ts';
import { ProjectView } from '../files/project-view.ts';
import type { Project } from '../projects/project.ts';
import { everyProject, type Reach } from '../projects/projects.ts';
import type { Registration } from '../projects/registration.ts';
import type { Settings } from '../settings/schema.ts';
import type { Features } from './features.ts';
import { Trail } from './trail.ts';

export function reachOf({ projectIds }: Caller): Reach {
  return projectIds ? (id) => projectIds.includes(id) : everyProject;
}

/** A handler's only way to a project: everything here is bounded by the grant and the settings. */
export class Call {
  readonly caller: Caller;
  readonly features: Features;
  readonly settings: Settings;
  /** Aborts when the client cancels or goes away. */
  readonly signal: AbortSignal;
  readonly trail = new Trail();
  readonly toolNames: () => string[];
  readonly #scope: Scope;

  constructor(scope: Scope, parts: Pick<Call, 'caller' | 'features' | 'signal' | 'toolNames'>) {
    this.#scope = scope;
    this.caller = parts.caller;
    this.features = parts.features;
    this.signal = parts.signal;
    this.toolNames = parts.toolNames;
    this.settings = parts.features.settings.values;
  }

  /** The named project, confirmed on disk, if this tool is switched on for it. */
  project(reference: string): Project {
    const project = this.features.projects.find(reference, reachOf(this.caller));
    this.trail.isAbout(project);
    if (isEnabled(this.#scope, this.settings, project.entry)) return project;
    throw new StewardError(
      'not_allowed',
      `This project is not shared with ${this.#scope}; only its owner can change that, in Steward.`,
    );
  }

  /** The named project alone, or without a name all that the caller may see. */
  reach(reference?: string): Reach {
    if (reference === undefined) return reachOf(this.caller);
    const { id } = this.project(reference);
    return (other) => other === id;
  }

  registrations(reach: Reach): Registration[] {
    return this.features.projects.current().registrations.filter(({ id }) => reach(id));
  }

  files(project: Project): ProjectView {
    return new ProjectView(project.sharing, this.may('source:read', project) ? 'source' : 'governance');
  }

  /** Whether both the grant and the settings allow it. */
  may(scope: Scope, project?: Project): boolean {
    const isHeld = withPrerequisites(scope).every((needed) => this.caller.scopes.includes(needed));
    return isHeld && isEnabled(scope, this.settings, project?.entry);
  }
}
