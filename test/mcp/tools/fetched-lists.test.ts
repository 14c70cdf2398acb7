import { expect, it } from 'vitest';
import { home, open, owner } from '../../support/steward.ts';

it("knows, across a restart, which remote client's tool list is out of date", async () => {
  const place = home({ app: {} });
  const first = open(place).core;
  const grant = first
    .grants()
    .create({ kind: 'oauth', name: 'ChatGPT', scopes: [], projectIds: null, remote: true });
  const remote = { ...owner, route: 'remote', grantId: grant.id };
  for (const caller of [owner, { ...owner, route: 'local' }, remote]) first.gate.listTools(caller);
  expect(first.fetchedLists.outdated()).toEqual([]);
  await first.settings.update({ discussion_mode: 'read' });

  const { fetchedLists, gate, settings, grants } = open(place).core;
  expect(fetchedLists.outdated()).toEqual(['ChatGPT']);
  gate.listTools(remote);
  expect(fetchedLists.outdated()).toEqual([]);

  await settings.update({ discussion_mode: 'off' });
  expect(fetchedLists.outdated()).toEqual(['ChatGPT']);
  fetchedLists.dismiss();
  expect(fetchedLists.outdated()).toEqual([]);
  await settings.update({ discussion_mode: 'write' });
  expect(fetchedLists.outdated()).toHaveLength(1);
  grants().revoke(grant.id);
  expect(fetchedLists.outdated()).toEqual([]);
});
