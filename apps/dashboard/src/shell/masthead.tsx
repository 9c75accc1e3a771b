import {
  ActionIcon,
  Badge,
  Button,
  Container,
  Group,
  Text,
  useComputedColorScheme,
  useMantineColorScheme,
} from '@mantine/core';
import { request, useAction } from '../api.ts';
import logo from '../logo.svg';
import { usePlace } from '../place.ts';
import type { Setup } from '../setup.ts';
import { useView, VIEWS } from './views.ts';

export function Brand() {
  return (
    <Group gap={8} py={12} wrap="nowrap">
      <img src={logo} alt="" width={26} height={26} />
      <Text fw={700} c="bright" lts="-0.01em">
        Reembed
      </Text>
    </Group>
  );
}

export function Masthead({ setup, connected }: { setup: Setup | undefined; connected: boolean }) {
  const { linkTo } = usePlace();
  const current = useView();
  // A reload drops every figure that the page holds.
  const signOut = useAction(() => request('DELETE', 'session').then(() => location.reload()));
  return (
    <header className="masthead">
      <Container size={1240}>
        <Group justify="space-between" style={{ gap: '0 var(--mantine-spacing-lg)' }}>
          <Brand />
          <nav className="views" aria-label="Views">
            {VIEWS.map(({ name, label }) => (
              <a key={name} href={linkTo({ view: name })} aria-current={name === current.name ? 'page' : undefined}>
                {label}
              </a>
            ))}
          </nav>
          <Group gap={6}>
            {setup?.demo && <Badge color="gray">Demo</Badge>}
            {setup && (
              <Badge variant="dot" color={connected ? 'teal.6' : 'red.6'} bd="none" bg="none">
                {connected ? 'Live' : 'Offline'}
              </Badge>
            )}
            <ThemeSwitch />
            {setup?.demo === false && (
              <Button variant="default" size="xs" onClick={() => signOut.run()}>
                {signOut.error ? 'Sign out again' : 'Sign out'}
              </Button>
            )}
          </Group>
        </Group>
      </Container>
    </header>
  );
}

function ThemeSwitch() {
  const other = useComputedColorScheme() === 'dark' ? 'light' : 'dark';
  const { setColorScheme } = useMantineColorScheme();
  return (
    <ActionIcon variant="default" size={30} aria-label={`Use the ${other} theme`} onClick={() => setColorScheme(other)}>
      <svg width="14" height="14" viewBox="0 0 16 16" aria-hidden="true">
        <circle cx="8" cy="8" r="7" fill="none" stroke="currentColor" strokeWidth="1.5" />
        <path d="M8 1a7 7 0 0 1 0 14z" fill="currentColor" />
      </svg>
    </ActionIcon>
  );
}
