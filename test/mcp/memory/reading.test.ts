import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { canary, stewardProject } from '../../support/projects.ts';
import { home, open, owner } from '../../support/steward.ts';

const names = {
  read_memory_index: ['README.md', 'indice.md'],
  read_onboarding_memory: ['onboarding.md', 'ONBOARDING.md'],
  read_project_memory: ['project.md', 'Projeto.md'],
  read_architecture_memory: ['architecture.md', 'arquitetura.md'],
  read_decisions_memory: ['decisions.md', 'decisões.md'.normalize('NFD')],
  read_backlog_memory: ['backlog.md', 'Backlog.MD'],
  read_pending_memory: ['pending.md', 'pendencias.md'],
  read_chat_context_memory: ['chat-context.md', 'contexto-chat.md'],
  read_references_memory: ['references.md', 'referencias.md'],
  read_important_files_memory: ['important-files.md', 'arquivos-importantes.md'],
};
const notes = (tree) =>
  Object.fromEntries(Object.entries(tree).map(([name, text]) => [`docs/memory/${name}`, text]));
const app = { project_id: 'app' };

describe('the tools that read memory notes', () => {
  it.each([0, 1])('each find their note, in spelling %i', async (at) => {
    const tree = Object.fromEntries(Object.entries(names).map(([tool, spellings]) => [spellings[at], tool]));
    const steward = open(home({ app: notes(tree) }));
    for (const [tool, spellings] of Object.entries(names)) {
      expect(await steward.call(tool, app)).toMatchObject({
        path: `docs/memory/${spellings[at]}`,
        content: tool,
        revision: createHash('sha256').update(tool).digest('hex'),
        next_offset: null,
      });
    }
  });

  it('are listed only while some project shares its notes', () => {
    const place = home({
      app: notes({ 'a.md': '' }),
      bare: {},
      managed: { ...stewardProject(), ...notes({ 'a.md': '' }) },
    });
    const steward = open(place);
    const listed = () => steward.core.gate.toolNames(owner).filter((name) => name in names);
    expect(listed()).toEqual(Object.keys(names));
    place.register([
      { path: place.root('app'), exclude: ['docs/'] },
      place.root('bare'),
      place.root('managed'),
    ]);
    expect(listed()).toEqual([]);
  });

  it('name the notes that exist after a miss, and never a hidden one', async () => {
    const tree = notes({ 'todo.md': '', 'sessoes/sessao-001.md': '', 'backlog.md': canary, 'data.csv': '' });
    const steward = open(home({ app: tree }, { app: { exclude: ['backlog.md'] } }));
    const visible = ['docs/memory/todo.md', 'docs/memory/sessoes/sessao-001.md'];
    expect(await steward.refusal('read_backlog_memory', app)).toContain(`: ${visible.join(', ')}.`);
    expect(await steward.call('read_memory_index', app)).toMatchObject({ path: null, notes: visible });
  });

  it("keep a managed project's notes private", async () => {
    const managed = { ...stewardProject(), ...notes({ 'project.md': canary }) };
    const steward = open(home({ app: notes({ 'a.md': '' }), managed }));
    expect(await steward.refusal('read_project_memory', { project_id: 'managed' })).toContain(
      'shares no notes',
    );
  });

  it('page a long note, masked', async () => {
    const text = `postgres://app:hunter2secret@db/x\n${'决定。'.repeat(3000)}`;
    const steward = open(home({ app: notes({ 'project.md': text }) }));
    const first = await steward.call('read_project_memory', app);
    const second = await steward.call('read_project_memory', { ...app, offset: first.next_offset });
    expect(first.content + second.content).toBe(text.replace('hunter2secret', '*'.repeat(13)));
    expect(second).toMatchObject({ masked: true, next_offset: null, revision: first.revision });
  });
});
