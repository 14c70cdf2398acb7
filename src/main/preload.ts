import { contextBridge, ipcRenderer, webUtils } from 'electron';
import type { Bridge } from './ipc/types.ts';

const bridge: Bridge = {
  call: (name, input) => ipcRenderer.invoke('call', name, input),
  listen: (listener) => void ipcRenderer.on('event', (_sender, event) => listener(event)),
  pathOf: (file) => webUtils.getPathForFile(file),
};

contextBridge.exposeInMainWorld('steward', bridge);
