import { foldersBeside, type LayoutFor, registryOnly } from './layout.ts';

export const councilLayout: LayoutFor = (version, registry) => {
  if (version < 5) return null;
  const bare = registryOnly('oppencouncil', version, registry);
  // Its open items live outside the project.
  return version > 5 ? bare : { ...bare, ...foldersBeside(registry), attention: null };
};
