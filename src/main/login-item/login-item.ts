/** Launch at login, as one system does it. The system's own record is the only one kept. */
export interface LoginItem {
  isEnabled(): boolean;
  setEnabled(enabled: boolean): void;
}

export const hiddenFlag = '--hidden';
