import { t } from 'i18next';
import type { ErrorCode } from '../../main/ipc/types.ts';
import { createStore } from './store.ts';

export interface Toast {
  id: number;
  tone: 'success' | 'danger';
  title: string;
  detail?: string;
  undo?: () => void;
}

export const toasts = createStore<Toast[]>([]);
const mostShown = 3;
let lastId = 0;

function show(toast: Omit<Toast, 'id'>): void {
  const others = toasts
    .get()
    .filter((old) => old.undo || old.title !== toast.title || old.detail !== toast.detail);
  toasts.set([...others, { ...toast, id: ++lastId }].slice(-mostShown));
}

export function toast(title: string, options?: Pick<Toast, 'detail' | 'undo'>): void {
  show({ tone: 'success', title, ...options });
}

export function toastError({ code = 'internal', message }: { code?: ErrorCode; message: string }): void {
  show({ tone: 'danger', title: t(`common:errors.${code}`), detail: message });
}

export function dismissToast(id: number): void {
  toasts.set(toasts.get().filter((toast) => toast.id !== id));
}
