import { t } from 'i18next';
import { CircleAlert } from 'lucide-react';
import { Component, type ReactNode } from 'react';
import { Button } from '../components/button.tsx';
import { EmptyState } from '../components/empty-state.tsx';

interface State {
  failure?: string;
}

/** Keeps a fault in one screen from blanking the window. */
export class ErrorBoundary extends Component<{ children: ReactNode }, State> {
  override state: State = {};

  static getDerivedStateFromError(error: unknown): State {
    return { failure: String(error) };
  }

  override render(): ReactNode {
    if (!this.state.failure) return this.props.children;
    return (
      <div className="flex h-full">
        <EmptyState icon={CircleAlert} title={t('crashed')} description={this.state.failure}>
          <Button onClick={() => this.setState({ failure: undefined })}>{t('tryAgain')}</Button>
        </EmptyState>
      </div>
    );
  }
}
