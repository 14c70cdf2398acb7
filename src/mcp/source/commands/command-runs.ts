import { StewardError } from '../../errors.ts';
import type { Project } from '../../projects/project.ts';
import type { Projects } from '../../projects/projects.ts';
import type { Settings } from '../../settings/schema.ts';
import { allowedCommands } from './allowed.ts';
import type { Ending } from './execute.ts';
import { type Output, Transcript } from './transcript.ts';

export type CommandResult = { running: boolean } & Ending & Output;

interface Run {
  line: string;
  transcript: Transcript;
  stop: AbortController;
  ending: Promise<Ending>;
  endedAt: number | null;
}

/** ChatGPT gives up on a call after about a minute. */
const patienceMs = 45_000;
/** After this, a result that nobody collected would pass for that of a new run. */
const keptMs = 600_000;

/** The one run that each project may have, from its start until its result is collected. */
export class CommandRuns {
  readonly #runs = new Map<string, Run>();

  constructor(projects: Projects) {
    projects.changed.on(() => {
      for (const [id, { line, stop }] of this.#runs) {
        const entry = projects.current().byId.get(id)?.entry;
        if (!entry || !allowedCommands(entry).includes(line)) stop.abort();
      }
    });
  }

  /** Starts an allowed line, or joins its run, and waits for as long as a client will. */
  async run(project: Project, line: string, settings: Settings, signal: AbortSignal): Promise<CommandResult> {
    const run = this.#joinable(project.id, line) ?? this.#start(project, line, settings);
    const stop = (): void => run.stop.abort();
    if (signal.aborted) stop();
    signal.addEventListener('abort', stop);
    let timer: NodeJS.Timeout | undefined;
    const impatience = new Promise<null>((resolve) => {
      timer = setTimeout(resolve, patienceMs, null);
    });
    try {
      const ending = await Promise.race([run.ending, impatience]);
      if (ending) return { running: false, ...ending, ...run.transcript.read() };
      // The output so far could end in the first half of a credential.
      return {
        running: true,
        exit_code: null,
        timed_out: false,
        truncated: false,
        masked: false,
        output: '',
      };
    } finally {
      clearTimeout(timer);
      signal.removeEventListener('abort', stop);
      if (run.endedAt !== null && this.#runs.get(project.id) === run) this.#runs.delete(project.id);
    }
  }

  async close(): Promise<void> {
    for (const { stop } of this.#runs.values()) stop.abort();
    await Promise.allSettled([...this.#runs.values()].map(({ ending }) => ending));
  }

  #joinable(projectId: string, line: string): Run | undefined {
    const run = this.#runs.get(projectId);
    if (!run) return undefined;
    const isSame = run.line === line && !run.stop.signal.aborted;
    if (run.endedAt !== null) return isSame && Date.now() - run.endedAt < keptMs ? run : undefined;
    if (isSame) return run;
    throw new StewardError(
      'conflict',
      'A command is still running in this project; collect its result first, or wait.',
    );
  }

  #start({ id, root }: Project, line: string, settings: Settings): Run {
    const transcript = new Transcript(settings.max_output_bytes);
    const stop = new AbortController();
    const ending = import('./execute.ts')
      .then(({ execute }) =>
        execute({ line, root, timeoutMs: settings.command_timeout_ms }, transcript, stop.signal),
      )
      .finally(() => {
        run.endedAt = Date.now();
      });
    const run: Run = { line, transcript, stop, ending, endedAt: null };
    this.#runs.set(id, run);
    return run;
  }
}
