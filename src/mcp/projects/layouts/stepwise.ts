import { foldersBeside, type LayoutFor, registryOnly, rootRegistry } from './layout.ts';

export const stepwiseLayout: LayoutFor = (version, registry) => {
  const bare = registryOnly('stepwise-r-project', version, registry);
  if (version > 4) return bare;
  if (version < 2 || registry !== rootRegistry) return null;
  return version === 2 ? bare : { ...bare, ...foldersBeside(registry) };
};
