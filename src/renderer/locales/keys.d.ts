import type access from './en/access.json';
import type activity from './en/activity.json';
import type check from './en/check.json';
import type common from './en/common.json';
import type connect from './en/connect.json';
import type discussions from './en/discussions.json';
import type domain from './en/domain.json';
import type inbox from './en/inbox.json';
import type projects from './en/projects.json';
import type records from './en/records.json';
import type routes from './en/routes.json';
import type settings from './en/settings.json';
import type source from './en/source.json';

// English defines the keys; a test holds the other languages to it.
declare module 'i18next' {
  interface CustomTypeOptions {
    defaultNS: 'common';
    resources: {
      access: typeof access;
      activity: typeof activity;
      check: typeof check;
      common: typeof common;
      connect: typeof connect;
      discussions: typeof discussions;
      domain: typeof domain;
      inbox: typeof inbox;
      projects: typeof projects;
      records: typeof records;
      routes: typeof routes;
      settings: typeof settings;
      source: typeof source;
    };
  }
}
