import { foldersBeside, type LayoutFor, registryOnly, rootRegistry } from './layout.ts';

export const stewardLayout: LayoutFor = (version, registry) => {
  if (version < 3) return null;
  const bare = registryOnly('oppen-project-steward', version, registry);
  if (version > (registry === rootRegistry ? 3 : 4)) return bare;
  const layout = { ...bare, ...foldersBeside(registry), indexStyle: 'marked' } as const;
  return registry === rootRegistry ? { ...layout, version: 'legacy-layout', discussions: null } : layout;
};
