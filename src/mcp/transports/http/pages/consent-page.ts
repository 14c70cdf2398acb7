import { basename, dirname } from 'node:path';
import type { Context } from 'hono';
import { html } from 'hono/html';
import type { Slip } from '../../../access/oauth/authority.ts';
import { isLoopbackCallback } from '../../../access/oauth/callbacks.ts';
import type { Consent } from '../../../access/oauth/consents.ts';
import type { Scope } from '../../../access/scopes.ts';
import type { Registration } from '../../../projects/registration.ts';
import { type Markup, page } from './page.ts';
import type { Texts } from './texts/en.ts';

interface ConsentView {
  consent: Consent;
  ticked: readonly Scope[];
  slip?: Slip;
  /** Given once the owner has asked to choose among them. */
  projects?: readonly Registration[];
}

export function consentPage(context: Context, { consent, ticked, slip, projects }: ConsentView): Response {
  const { client, callback, offered } = consent.request;
  const status = slip === undefined ? 200 : slip === 'wrong_password' ? 403 : 400;
  return page(context, status, (texts) => {
    const { title, returns, local, permissions, allowAll, allowChosen, choose, deny } = texts.consent;
    const alert = slip && html`<p role="alert">${texts.slips[slip]}</p>`;
    // Enter presses the first button, so Allow comes first.
    return html`
<h1>${title(html`<bdi>${client.name}</bdi>`)}</h1>
<p>${returns(html`<strong>${destinationOf(callback)}</strong>`)}</p>
<p class="muted">${isLoopbackCallback(callback) ? local : texts.consent.remote}</p>
<form method="post" action="/consent">
<input type="hidden" name="csrf" value="${consent.ticket}">
${projects && [alert, projectChoices(projects, texts)]}
<fieldset><legend>${permissions}</legend>
${offered.map((scope) => scopeChoice(scope, ticked.includes(scope), texts))}
</fieldset>
${!projects && [alert, passwordField(slip !== undefined, texts)]}
<div class="buttons">
<button name="decision" value="allow">${projects ? allowChosen : allowAll}</button>
${!projects && html`<button name="decision" value="choose">${choose}</button>`}
<button name="decision" value="deny" formnovalidate>${deny}</button>
</div>
</form>`;
  });
}

function destinationOf(callback: string): string {
  const { protocol, host } = new URL(callback);
  return protocol === 'https:' || isLoopbackCallback(callback) ? host : callback;
}

function scopeChoice(scope: Scope, isTicked: boolean, { scopes }: Texts): Markup {
  const [label, detail] = scopes[scope];
  const state = `${isTicked ? 'checked' : ''}${scope === 'governance:read' ? ' disabled' : ''}`;
  return html`<label class="choice"><input type="checkbox" name="scope" value="${scope}" ${state}>
<span>${label}<small>${detail}</small></span></label>`;
}

function projectChoices(projects: readonly Registration[], { consent }: Texts): Markup {
  const choices = projects.map(
    ({ id, name, root }) => html`<label class="choice"><input type="checkbox" name="project" value="${id}">
<span>${name}<small>${basename(dirname(root))}/${basename(root)}</small></span></label>`,
  );
  return html`<input type="hidden" name="reach" value="chosen">
<fieldset><legend>${consent.projects}</legend>
<div class="list">${choices.length > 0 ? choices : html`<p class="muted">${consent.noProjects}</p>`}</div>
</fieldset>`;
}

function passwordField(hasFocus: boolean, { consent }: Texts): Markup {
  return html`<label for="password">${consent.password}</label>
<input id="password" name="password" type="password" autocomplete="current-password" aria-describedby="where" required ${hasFocus && 'autofocus'}>
<small id="where">${consent.passwordHint}</small>`;
}
