import { DocumentsView } from '../documents/view.tsx';
import { FreshnessView } from '../freshness/view.tsx';
import { HooksView } from '../hooks/view.tsx';
import { usePlace } from '../place.ts';
import { SavingsView } from '../savings/view.tsx';
import { WindowView } from '../window/view.tsx';

export const VIEWS = [
  { name: 'savings', label: 'Savings', View: SavingsView },
  { name: 'freshness', label: 'Freshness', View: FreshnessView },
  { name: 'window', label: 'Window', View: WindowView },
  { name: 'documents', label: 'Documents', View: DocumentsView },
  { name: 'hooks', label: 'Hooks', View: HooksView },
] as const;

export function useView() {
  const { view } = usePlace();
  return VIEWS.find(({ name }) => name === view) ?? VIEWS[0];
}
