import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { SearchField } from '../../components/field.tsx';
import { Checkbox } from '../../components/switch.tsx';
import { useCall } from '../../lib/calls.ts';
import { matching } from '../../lib/matching.ts';

interface ProjectPickerProps {
  /** Null for all projects. */
  chosen: string[] | null;
  onChange: (chosen: string[] | null) => void;
}

const worthFiltering = 8;

export function ProjectPicker({ chosen, onChange }: ProjectPickerProps): ReactNode {
  const { t } = useTranslation('access');
  const [filter, setFilter] = useState('');
  const projects = useCall('projects:list').data?.projects ?? [];
  return (
    <fieldset className="min-w-0">
      <legend className="mb-1 text-sm font-medium">{t('projects.title')}</legend>
      <Checkbox
        label={t('projects.allAndLater')}
        checked={!chosen}
        disabled={projects.length === 0}
        onChange={(isAll) => onChange(isAll ? null : [])}
      />
      {chosen && projects.length > worthFiltering && (
        <SearchField label={t('projects.filter')} value={filter} onChange={setFilter} className="my-1" />
      )}
      {chosen && (
        <div className="max-h-40 overflow-y-auto pl-6">
          {matching(projects, filter, ({ root }) => root).map(({ id, name, root }) => (
            <Checkbox
              key={id}
              label={name}
              description={root}
              checked={chosen.includes(id)}
              onChange={(isTicked) =>
                onChange(isTicked ? [...chosen, id] : chosen.filter((other) => other !== id))
              }
            />
          ))}
        </div>
      )}
    </fieldset>
  );
}
