import { html } from 'hono/html';
import type { Slip } from '../../../../access/oauth/authority.ts';
import type { Scope } from '../../../../access/scopes.ts';
import type { Markup } from '../page.ts';

export const en = {
  consent: {
    title: (client: Markup): Markup => html`Let ${client} use your projects?`,
    returns: (host: Markup): Markup => html`Afterwards you return to ${host}.`,
    remote: 'The client chose its own name. Go on only if you have just started this sign-in yourself.',
    local:
      'That is a program on this device, and it chose its own name. Go on only if you have just started this sign-in yourself.',
    permissions: 'It will be able to',
    projects: 'In these projects',
    noProjects: 'No project is registered yet. Add one in Steward, then connect again.',
    password: 'Owner password',
    passwordHint: 'Copy it from Access in Steward, or from owner-access.txt in the state folder.',
    allowAll: 'Allow for all projects',
    allowChosen: 'Allow for the chosen projects',
    choose: 'Choose projects…',
    deny: 'Deny',
  },
  scopes: {
    'governance:read': ['Read decisions and open items', 'Every connection needs this.'],
    'discussion:read': ['Read saved discussions', 'The conversations kept in your projects.'],
    'discussion:write': [
      'Save and edit discussions',
      'Writes files in your projects. Needs reading them too.',
    ],
    'source:read': ['Read source files and git history', 'Only where you share a project as source.'],
    'memory:write': ['Write memory notes', 'Only where you have switched that on.'],
    'commands:run': [
      'Run commands on your computer',
      'Only where you have switched that on. Needs reading source too.',
    ],
  } satisfies Record<Scope, [label: string, detail: string]>,
  slips: {
    wrong_password: 'That is not the owner password. Copy it again and retry.',
    no_scope: 'Tick at least one permission, with any that it needs.',
    no_project: 'Tick at least one project.',
  } satisfies Record<Slip, string>,
  notices: {
    expired: {
      title: 'This sign-in is no longer open',
      remedy:
        'It was finished, is over ten minutes old, or began in another browser. Allow cookies for this site, and connect again from your client.',
    },
    refused: {
      title: 'This sign-in cannot start',
      remedy: 'Remove Steward from your client, then add it again.',
    },
    busy: { title: 'Too many attempts', remedy: 'Wait a minute, then reload this page.' },
  },
  citation: {
    title: 'This document is private',
    where: 'Steward can show it on the computer that shares it.',
    open: 'Open in Steward',
  },
};

export type Texts = typeof en;
