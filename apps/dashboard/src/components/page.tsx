import { Anchor, Group, NativeSelect, SegmentedControl, Stack, Title } from '@mantine/core';
import { type ReactNode, use } from 'react';
import { usePlace } from '../place.ts';
import { RANGES, SetupContext, useScope } from '../setup.ts';

interface PageProps {
  title: string;
  /** Which choice of collection the view offers, and whether it has a time range. */
  collections?: 'one' | 'any';
  ranged?: boolean;
  children: ReactNode;
}

export function Page({ title, collections, ranged, children }: PageProps) {
  const names = use(SetupContext).collections.map(({ name }) => name);
  const { collection = '', one, range } = useScope();
  const { go } = usePlace();
  return (
    <Stack gap="md">
      <title>{`${title} · Reembed`}</title>
      <Group justify="space-between" gap="sm">
        <Title order={1} fz={22} fw={650} lts="-0.01em" c="bright">
          {title}
        </Title>
        <Group gap="xs">
          {collections && (
            <NativeSelect
              aria-label="Collection"
              size="xs"
              data={collections === 'any' ? [{ value: '', label: 'All collections' }, ...names] : names}
              value={collections === 'any' ? collection : one.name}
              onChange={({ target }) => go({ collection: target.value, id: undefined })}
            />
          )}
          {ranged && (
            <SegmentedControl
              aria-label="Time range"
              size="xs"
              bd="1px solid var(--mantine-color-default-border)"
              withItemsBorders={false}
              data={Object.entries(RANGES).map(([value, label]) => ({ value, label }))}
              value={range}
              onChange={(range) => go({ range })}
            />
          )}
        </Group>
      </Group>
      {children}
    </Stack>
  );
}

export function DocumentLink({
  collection,
  id,
  children = id,
}: {
  collection: string;
  id: string;
  children?: ReactNode;
}) {
  const { linkTo } = usePlace();
  return (
    <Anchor href={linkTo({ view: 'documents', collection, id })} inherit fw={500} onClick={() => scrollTo(0, 0)}>
      {children}
    </Anchor>
  );
}
