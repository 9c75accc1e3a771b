import { Alert } from '@mantine/core';
import type { ReactNode } from 'react';

export function Banner({
  tone,
  title,
  children,
}: {
  tone: 'red' | 'yellow' | 'blue';
  title: string;
  children: ReactNode;
}) {
  return (
    <Alert
      color={tone}
      title={title}
      py="sm"
      role={tone === 'blue' ? 'status' : 'alert'}
      styles={{ body: { gap: 2 }, label: { color: 'var(--mantine-color-bright)' } }}
    >
      {children}
    </Alert>
  );
}
