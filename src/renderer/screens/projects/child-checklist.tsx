import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../components/button.tsx';
import { Dialog } from '../../components/dialog.tsx';
import { Checkbox } from '../../components/switch.tsx';
import { VirtualList } from '../../components/virtual-list.tsx';
import { type Parent, registerFolders, waitingParents } from './add-folders.ts';

/** Asks which children of a dropped folder to add. Nothing is ticked for the owner. */
export function ChildChecklist(): ReactNode {
  const [parent, ...later] = waitingParents.useValue();
  return parent && <Checklist key={parent.path} parent={parent} onClose={() => waitingParents.set(later)} />;
}

function Checklist({
  parent: { path, children },
  onClose,
}: {
  parent: Parent;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation('records');
  const [chosen, setChosen] = useState<string[]>([]);
  const projects = children.filter(({ sign, isRegistered }) => sign && !isRegistered).map(({ path }) => path);
  const choose = (paths: string[], checked: boolean): void =>
    setChosen([...chosen.filter((other) => !paths.includes(other)), ...(checked ? paths : [])]);
  const add = (paths: string[]): void => {
    onClose();
    void registerFolders(paths);
  };

  const row = ({ path, name, sign, isRegistered }: Parent['children'][number]): ReactNode => (
    <div className="flex h-full items-center justify-between gap-3 px-3 [&_label>span]:truncate">
      <Checkbox
        label={name}
        checked={isRegistered || chosen.includes(path)}
        disabled={isRegistered}
        onChange={(checked) => choose([path], checked)}
      />
      <span className="shrink-0 text-xs text-muted">
        {isRegistered ? t('children.registered') : sign && t(`children.${sign}`)}
      </span>
    </div>
  );
  const footer = (
    <>
      <Button variant="ghost" className="mr-auto -ml-2" onClick={() => add([path])}>
        {t('children.itself')}
      </Button>
      <Button type="submit" variant="primary" disabled={chosen.length === 0}>
        {t('children.add', { total: chosen.length })}
      </Button>
    </>
  );
  const name = path.split(/[/\\]/).findLast(Boolean);
  return (
    <Dialog
      title={t('children.title', { name })}
      description={t('children.description')}
      footer={footer}
      onClose={onClose}
      onSubmit={() => add(chosen)}
    >
      <div className="-mb-2 px-3.25">
        <Checkbox
          label={t('children.all')}
          checked={projects.every((project) => chosen.includes(project))}
          disabled={projects.length === 0}
          onChange={(checked) => choose(projects, checked)}
        />
      </div>
      <VirtualList label={t('children.list')} items={children} rowHeight={40} empty="" framed>
        {row}
      </VirtualList>
    </Dialog>
  );
}
