export const en = {
  status: {
    stopped: 'Stopped',
    connecting: 'Connecting…',
    running: 'Running',
    connected: 'Connected',
    problem: 'Needs attention',
  },
  start: 'Start',
  stop: 'Stop',
  copyConnectUrl: 'Copy ChatGPT connect URL',
  copyTunnelId: 'Copy tunnel ID for ChatGPT',
  copyUnreachableUrl: 'Copy URL (ChatGPT cannot reach it)',
  addProject: 'Add project…',
  discussions: {
    mode: (mode: string): string => `Discussions: ${mode}`,
    modes: { off: 'Off', read: 'Read only', write: 'Read and save' },
    locked: (name: string): string => `Set by ${name}`,
    saveClipboard: 'Save clipboard as discussion…',
  },
  launchAtLogin: 'Launch at login',
  open: 'Open Steward',
  quit: 'Quit Steward',
  outage: {
    title: 'Steward is not connected',
    body: 'It has been unreachable for two minutes. Open Steward to see why.',
  },
  newGrant: {
    title: (name: string): string => `${name} has signed in`,
    body: 'It can now use Steward. If that was not you, rotate the owner password on the Access screen.',
  },
  cannotStart: 'Steward cannot start',
  failed: 'Steward could not do that',
};

export type Texts = typeof en;
