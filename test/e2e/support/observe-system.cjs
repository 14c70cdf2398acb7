// Loaded before the app. Electron cannot be asked what a tray shows, and a test must not open a browser.
const { Notification, shell, Tray } = require('electron');

globalThis.observed = { trayMenu: null, trayIcon: null, trayTip: null, notifications: [], opened: [] };

function after(method, record) {
  const original = Tray.prototype[method];
  Tray.prototype[method] = function (value) {
    original.call(this, value);
    record(value);
  };
}
after('setContextMenu', (trayMenu) => Object.assign(observed, { trayMenu }));
after('setImage', (trayIcon) => Object.assign(observed, { trayIcon }));
after('setToolTip', (trayTip) => Object.assign(observed, { trayTip }));

Notification.isSupported = () => true;
Notification.prototype.show = function () {
  observed.notifications.push(this);
};

for (const method of ['openExternal', 'openPath', 'showItemInFolder']) {
  shell[method] = async (target) => {
    observed.opened.push(target);
    return '';
  };
}
