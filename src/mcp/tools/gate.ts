import { setTimeout } from 'node:timers/promises';
import type { CallToolResult } from '@modelcontextprotocol/server';
import type { Caller } from '../access/caller.ts';
import { isEnabled, type Scope, withPrerequisites } from '../access/scopes.ts';
import type { ActivityRecord } from '../activity/activity-record.ts';
import { Emitter } from '../emitter.ts';
import { messageOf, StewardError } from '../errors.ts';
import type { Log } from '../log.ts';
import type { Settings } from '../settings/schema.ts';
import { parseArguments } from './arguments.ts';
import { Call, reachOf } from './call.ts';
import type { Features } from './features.ts';
import { type ListedTool, listed } from './listing.ts';
import { failure, MissingScope, success } from './results.ts';
import type { Tool } from './tool.ts';

/** What a guarded piece of work gives back, and how many bytes of it leave the machine. */
export interface Answer<Value> {
  value: Value;
  bytes: number;
}

export type Guarded = Pick<Tool, 'name' | 'scope' | 'writes' | 'listedFor'>;

/** Every call passes here: is the tool on, does the grant cover it, are the arguments valid. */
export class Gate {
  /** Fires when a client has fetched the tool list. */
  readonly toolsFetched = new Emitter<{ caller: Caller; names: string[] }>();
  readonly #tools: ReadonlyMap<string, Tool>;
  readonly #features: Features;
  readonly #activity: ActivityRecord;
  readonly #log: Log;
  #running = 0;

  constructor(tools: readonly Tool[], features: Features, activity: ActivityRecord, log: Log) {
    this.#tools = new Map(tools.map((tool) => [tool.name, tool]));
    this.#features = features;
    this.#activity = activity;
    this.#log = log;
  }

  /** The tools that are on. One that the grant lacks is listed too, so that a client can ask for it. */
  toolNames(caller: Caller): string[] {
    return this.#toolsOn(caller).map(({ name }) => name);
  }

  listTools(caller: Caller): ListedTool[] {
    const tools = this.#toolsOn(caller);
    this.toolsFetched.emit({ caller, names: tools.map(({ name }) => name) });
    return tools.map((tool) => listed(tool, caller.origin !== null));
  }

  async callTool(
    caller: Caller,
    name: string,
    given: Record<string, unknown>,
    signal: AbortSignal,
  ): Promise<CallToolResult> {
    const tool = this.#tools.get(name);
    const guarded: Guarded = tool ?? {
      name: 'unknown tool',
      scope: 'governance:read',
      listedFor: () => false,
    };
    try {
      return await this.guard(caller, guarded, signal, async (call) => {
        if (!tool) throw switchedOff();
        return success(await tool.run(parseArguments(tool.input, given), call));
      });
    } catch (error) {
      return failure(error, caller);
    }
  }

  /** Runs work for a caller under a tool's rules, and records it. It throws only a StewardError. */
  async guard<Value>(
    caller: Caller,
    tool: Guarded,
    signal: AbortSignal,
    work: (call: Call) => Promise<Answer<Value>>,
  ): Promise<Value> {
    const call = new Call(tool.scope, {
      caller,
      signal,
      features: this.#features,
      toolNames: () => this.toolNames(caller),
    });
    const who = { client: caller.name, grantId: caller.grantId, route: caller.route, tool: tool.name };
    this.#running++;
    try {
      if (!this.#isOn(caller, tool, call.settings)) throw switchedOff();
      const missing: Scope[] = withPrerequisites(tool.scope).filter(
        (scope) => !caller.scopes.includes(scope),
      );
      if (missing.length > 0) throw new MissingScope(missing);
      const { value, bytes } = await work(call);
      const outcome = tool.writes ? 'wrote' : 'read';
      this.#activity.add({
        ...who,
        ...call.trail.summary(),
        bytes: call.trail.bytesWritten ?? bytes,
        outcome,
        reason: null,
      });
      return value;
    } catch (cause) {
      const error = cause instanceof StewardError ? cause : this.#unexpected(tool, cause);
      const outcome = error.code === 'internal' || error.code === 'unavailable' ? 'failed' : 'refused';
      this.#activity.add({ ...who, ...call.trail.summary(), bytes: 0, outcome, reason: error.code });
      throw error;
    } finally {
      this.#running--;
    }
  }

  /** Waits for the calls that have begun, but no longer than this. */
  async drained(longestMs: number): Promise<void> {
    const deadline = performance.now() + longestMs;
    while (this.#running > 0 && performance.now() < deadline) await setTimeout(5);
  }

  #toolsOn(caller: Caller): Tool[] {
    // Tools from one table share their scope and condition, which may look at the disk.
    let last: { tool: Tool; isOn: boolean } | undefined;
    return [...this.#tools.values()].filter((tool) => {
      const isAlike = last?.tool.scope === tool.scope && last.tool.listedFor === tool.listedFor;
      if (!last || !isAlike) last = { tool, isOn: this.#isOn(caller, tool) };
      return last.isOn;
    });
  }

  #isOn(
    caller: Caller,
    { scope, listedFor }: Guarded,
    settings: Settings = this.#features.settings.values,
  ): boolean {
    if (!listedFor && isEnabled(scope, settings)) return true;
    const reach = reachOf(caller);
    return this.#features.projects
      .current()
      .registrations.some(
        (each) => reach(each.id) && isEnabled(scope, settings, each.entry) && (listedFor?.(each) ?? true),
      );
  }

  #unexpected(tool: Guarded, cause: unknown): StewardError {
    this.#log.error(`${tool.name} failed: ${cause instanceof Error ? cause.stack : messageOf(cause)}`);
    return new StewardError(
      'internal',
      "Steward failed unexpectedly; its owner can find the cause in Steward's log.",
    );
  }
}

function switchedOff(): StewardError {
  return new StewardError(
    'not_allowed',
    'That tool does not exist or its owner has it switched off; refresh the tool list.',
  );
}
