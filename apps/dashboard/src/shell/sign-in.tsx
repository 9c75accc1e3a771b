import { Button, Code, Container, Paper, Stack, TextInput, Title } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { request, useAction } from '../api.ts';
import { Note } from '../components/panel.tsx';
import { Brand } from './masthead.tsx';

function Door({ title, children }: { title: string; children: ReactNode }) {
  return (
    <Container component="main" size={420} pt="14vh">
      <Brand />
      <Paper withBorder p="lg">
        <Title order={1} fz="xl" fw={650} mb="xs">
          {title}
        </Title>
        {children}
      </Paper>
    </Container>
  );
}

export function SignIn() {
  const [token, setToken] = useState('');
  const signIn = useAction(async () => {
    if (/[^\x20-\xff]/.test(token.trim())) throw new Error('the token holds a character that cannot be sent');
    await request('POST', 'session', undefined, { authorization: `Bearer ${token.trim()}` });
  });
  return (
    <Door title="Sign in">
      <form
        onSubmit={(event) => {
          event.preventDefault();
          void signIn.run();
        }}
      >
        <Stack>
          <TextInput
            type="password"
            label="Admin token"
            description="The value of REEMBED_ADMIN_TOKEN."
            autoComplete="current-password"
            autoFocus
            required
            withAsterisk={false}
            value={token}
            error={signIn.error}
            errorProps={{ role: 'alert' }}
            onChange={({ target }) => setToken(target.value)}
          />
          <Button type="submit" loading={signIn.busy}>
            Sign in
          </Button>
        </Stack>
      </form>
    </Door>
  );
}

export function Off() {
  return (
    <Door title="The dashboard is off">
      <Note>
        Set <Code>REEMBED_ADMIN_TOKEN</Code> to a long random value and restart Reembed. Webhooks work without it.
      </Note>
    </Door>
  );
}
