import { Paper, SimpleGrid, Skeleton, Stack, Text } from '@mantine/core';
import { range } from 'es-toolkit';
import type { ReactNode } from 'react';
import { roughly } from '../format.ts';

export function Figures({ children }: { children: ReactNode }) {
  return (
    <SimpleGrid cols={{ base: 2, md: 4 }} spacing={{ base: 'xs', sm: 'md' }} verticalSpacing="xs">
      {children}
    </SimpleGrid>
  );
}

/** Holds the place of a row of figures and the chart below them. */
export function FiguresPlaceholder() {
  return (
    <Stack role="status" aria-label="Loading">
      <Figures>
        {range(4).map((at) => (
          <Skeleton key={at} h={114} radius="md" />
        ))}
      </Figures>
      <Skeleton h={340} radius="md" />
    </Stack>
  );
}

interface FigureProps {
  label: string;
  value: string;
  note: ReactNode;
  estimate?: boolean;
  /** Draws the eye: it is what was saved. */
  good?: boolean;
}

export function Figure({ label, value, note, estimate, good }: FigureProps) {
  return (
    <Paper
      component="section"
      aria-label={label}
      withBorder
      px={{ base: 'sm', sm: 'lg' }}
      py={{ base: 'sm', sm: 'md' }}
    >
      <Text size="sm" fw={500} c="dimmed">
        {label}
      </Text>
      <Text
        className="figure"
        fz={{ base: 24, sm: 32 }}
        fw={650}
        lh={1.35}
        lts="-0.02em"
        c={good ? 'var(--mantine-color-anchor)' : 'bright'}
      >
        {estimate ? roughly(value) : value}
      </Text>
      <Text size="xs" c="dimmed">
        {estimate && 'An estimate. '}
        {note}
      </Text>
    </Paper>
  );
}
