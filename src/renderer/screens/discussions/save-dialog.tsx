import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../components/button.tsx';
import { Dialog } from '../../components/dialog.tsx';
import { TextArea, TextField } from '../../components/field.tsx';
import { ErrorNotice } from '../../components/notice.tsx';
import { Select } from '../../components/select.tsx';
import { useAction } from '../../lib/calls.ts';
import { toast } from '../../lib/toasts.ts';
import type { ProjectFile, ProjectOption } from './types.ts';

interface SaveProps {
  draft: string;
  projects: ProjectOption[];
  suggested: string | undefined;
  onSaved: (file: ProjectFile) => void;
  onClose: () => void;
}

const maxTopicLength = 80;
const maxDescriptionLength = 400;

export function SaveDialog({ draft, projects, suggested, onSaved, onClose }: SaveProps): ReactNode {
  const { t } = useTranslation(['discussions', 'common']);
  const [content, setContent] = useState(draft);
  const [projectId, setProjectId] = useState(suggested ?? projects[0]?.value);
  const [typedTopic, setTopic] = useState<string>();
  const [description, setDescription] = useState('');
  const topic = typedTopic ?? firstLineOf(content);
  const save = useAction('discussions:save', {
    inlineError: true,
    onSuccess: ({ path }, input) => {
      toast(t('save.done'), { detail: path });
      onSaved({ projectId: input.projectId, path });
      onClose();
    },
  });
  const isComplete = content.trim() !== '' && topic.trim() !== '';
  const submit = (): void => {
    if (projectId && isComplete && !save.isPending)
      save.mutate({ projectId, topic, content, description: description.trim() || topic });
  };
  const footer = (
    <>
      <Button onClick={onClose}>{t('common:cancel')}</Button>
      <Button type="submit" variant="primary" disabled={!isComplete} busy={save.isPending}>
        {t('common:save')}
      </Button>
    </>
  );
  return (
    <Dialog
      wide
      title={t('save.title')}
      description={t('save.description')}
      {...{ footer, onClose }}
      onSubmit={submit}
    >
      <ErrorNotice error={save.error} />
      <TextArea
        label={t('save.content')}
        placeholder={t('save.paste')}
        rows={6}
        value={content}
        onChange={setContent}
      />
      <div className="grid grid-cols-3 gap-3">
        <Select label={t('project')} value={projectId} options={projects} onChange={setProjectId} />
        <TextField
          className="col-span-2"
          label={t('save.topic')}
          maxLength={maxTopicLength}
          value={topic}
          onChange={setTopic}
        />
      </div>
      <TextField
        label={t('save.summary')}
        maxLength={maxDescriptionLength}
        value={description}
        onChange={setDescription}
      />
    </Dialog>
  );
}

function firstLineOf(text: string): string {
  const [line = ''] = /[^\s#][^\r\n]{0,200}/u.exec(text) ?? [];
  return [...line.replace(/\p{Cc}/gu, ' ')].slice(0, maxTopicLength).join('').trim();
}
