import type { Grants } from '../access/grants.ts';
import { discover } from '../projects/discovery.ts';
import { everyProject, type Projects } from '../projects/projects.ts';
import { publishedStatuses, type ServiceStatus } from '../routes/status.ts';
import { type Finding, finding, routeFinding } from './findings.ts';
import { checkCall } from './mcp-call.ts';
import { challengerOf, isAdmission, probe } from './probe.ts';
import { checkProxy, checkSignInPaths } from './public-hops.ts';

export type Hop = 'projects' | 'listener' | 'route' | 'discovery' | 'call';

/** A hop is skipped if the route has no such thing, or an earlier failure puts it out of reach. */
type Verdict = { state: 'passed' | 'skipped' } | { state: 'failed'; finding: Finding };

export interface CheckReport {
  ok: boolean;
  route: ServiceStatus['route'];
  /** Where the MCP call went, or would have. */
  url: string;
  hops: ({ hop: Hop } & Verdict)[];
}

interface CheckParts {
  projects: Projects;
  grants: Grants;
  stateFolder: string;
  ownStatus: ServiceStatus;
}

type Walk = Partial<Record<Hop, Finding | null>>;

const hops: readonly Hop[] = ['projects', 'listener', 'route', 'discovery', 'call'];
const tokenLifetimeMs = 120_000;

/** Walks each hop as a client would. The server may be this process or another on the same state folder. */
export async function checkConnection({
  projects,
  grants,
  stateFolder,
  ownStatus,
}: CheckParts): Promise<CheckReport> {
  const others = ownStatus.state === 'stopped' ? await publishedStatuses(stateFolder) : [];
  const status = others.find(({ localUrl }) => localUrl === ownStatus.localUrl) ?? others[0] ?? ownStatus;
  const walk = {
    projects: checkProjects(projects),
    ...(await withToken(grants, false, (localToken) => walkConnection(status, grants, localToken))),
  };
  return {
    ok: !Object.values(walk).some(Boolean),
    route: status.route,
    url: `${status.publicUrl ?? status.localUrl}/mcp`,
    hops: hops.map((hop) => ({ hop, ...verdictOf(walk[hop]) })),
  };
}

async function walkConnection(status: ServiceStatus, grants: Grants, localToken: string): Promise<Walk> {
  const { route, localUrl, publicUrl } = status;
  const origin = publicUrl ?? localUrl;
  const walk: Walk = { listener: await checkListener(localUrl, localToken) };
  if (walk.listener) return walk;
  if (route !== 'none') walk.route = await checkRoute(status);
  if (walk.route) return walk;
  // OpenAI admits the tunnel's callers, so there is no sign-in, and only ChatGPT can call through it.
  if (route !== 'tunnel') walk.discovery = await checkSignInPaths(origin);
  if (walk.discovery) return walk;
  walk.call = await withToken(grants, true, (token) => checkCall(origin, token));
  if (publicUrl && isAdmission(await probe(`${publicUrl}/mcp`, localToken)))
    walk.route = finding('looks_local');
  return walk;
}

function verdictOf(found: Finding | null | undefined): Verdict {
  if (found) return { state: 'failed', finding: found };
  return { state: found === null ? 'passed' : 'skipped' };
}

function checkProjects(projects: Projects): Finding | null {
  const list = projects.current();
  if (list.status === 'config_error') return finding('projects_invalid', list.problem ?? undefined);
  if (list.registrations.length === 0) return finding('no_projects');
  return discover(list, everyProject).projects.length === 0 ? finding('projects_unavailable') : null;
}

async function checkListener(local: string, token: string): Promise<Finding | null> {
  const reply = await probe(`${local}/mcp`, token);
  if (reply.status === null)
    return finding(reply.code === 'ECONNREFUSED' ? 'not_listening' : 'port_taken', local);
  if (isAdmission(reply)) return null;
  return finding(challengerOf(reply) ? 'other_steward' : 'port_taken', local);
}

async function checkRoute(status: ServiceStatus): Promise<Finding | null> {
  if (status.state === 'problem') return routeFinding(status.problem);
  if (status.route !== 'domain' && status.state !== 'connected') return finding('route_down');
  if (status.route === 'tunnel') return null;
  return status.publicUrl ? checkProxy(status.publicUrl) : finding('no_public_url');
}

/** The token reaches no project, since a wrong public URL would hand it to a stranger. */
async function withToken<Result>(
  grants: Grants,
  remote: boolean,
  work: (token: string) => Promise<Result>,
): Promise<Result> {
  const { id } = grants.create({
    kind: 'check',
    name: 'Connection check',
    scopes: ['governance:read'],
    projectIds: [],
    remote,
  });
  try {
    return await work(grants.addToken(id, { expiresAt: Date.now() + tokenLifetimeMs }));
  } finally {
    grants.revoke(id);
  }
}
