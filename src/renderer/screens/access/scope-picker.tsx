import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Checkbox } from '../../components/switch.tsx';
import { useScopeName } from './scope-names.ts';
import type { Overview, Scope } from './types.ts';

interface ScopePickerProps extends Pick<Overview, 'scopes'> {
  chosen: Scope[];
  onChange: (chosen: Scope[]) => void;
}

/** Ticking a scope ticks what it needs, and unticking one unticks what needs it. */
export function ScopePicker({ scopes, chosen, onChange }: ScopePickerProps): ReactNode {
  const { t } = useTranslation('access');
  const nameOf = useScopeName();
  const without = (dropped: Scope): Scope[] =>
    scopes.flatMap(({ scope, needs }) => (chosen.includes(scope) && !needs.includes(dropped) ? scope : []));
  return (
    <fieldset>
      <legend className="mb-1 text-sm font-medium">{t('permissions')}</legend>
      <div className="grid grid-cols-2 gap-x-4">
        {scopes.map(({ scope, needs, isOn }) => (
          <Checkbox
            key={scope}
            label={isOn ? nameOf(scope) : t('scopeOff', { name: nameOf(scope) })}
            checked={chosen.includes(scope)}
            onChange={(isTicked) => onChange(isTicked ? [...chosen, ...needs] : without(scope))}
          />
        ))}
      </div>
    </fieldset>
  );
}
