import type { Place } from '../../main/ipc/types.ts';
import { createStore } from './store.ts';

export const { set: go, useValue: usePlace } = createStore<Place>({ screen: 'connect' });
