import { Alert, Box, Group, Paper, Skeleton, Stack, Text, Title } from '@mantine/core';
import { type ReactNode, useId } from 'react';

interface PanelProps {
  title: string;
  hint?: ReactNode;
  action?: ReactNode;
  children: ReactNode;
}

export function Panel({ title, hint, action, children }: PanelProps) {
  const id = useId();
  return (
    <Paper component="section" aria-labelledby={id} withBorder p={{ base: 'md', sm: 'lg' }} miw={0}>
      <Stack gap="md" h="100%">
        <Group justify="space-between" align="start" gap="xs">
          <Box flex="1 1 200px">
            <Title id={id} order={2} fz="md" fw={600}>
              {title}
            </Title>
            {hint && <Note>{hint}</Note>}
          </Box>
          {action}
        </Group>
        {children}
      </Stack>
    </Paper>
  );
}

export function Note({ children }: { children: ReactNode }) {
  return (
    <Text size="sm" c="dimmed" mt={2}>
      {children}
    </Text>
  );
}

export function Empty({ children }: { children: ReactNode }) {
  return (
    <Text size="sm" c="dimmed" ta="center" py="xl" maw={460} m="auto">
      {children}
    </Text>
  );
}

export function Failure({ message }: { message: string | undefined }) {
  return (
    message && (
      <Alert color="red" p="sm">
        {message}
      </Alert>
    )
  );
}

interface LoadedProps<T> {
  from: { data: T | undefined; error: Error | undefined };
  height?: number;
  /** In place of a plain block of that height. */
  placeholder?: ReactNode;
  children(data: T): ReactNode;
}

/** The data once it is there, and until then a placeholder or the reason. Data that stopped updating says so. */
export function Loaded<T>({ from: { data, error }, height = 160, placeholder, children }: LoadedProps<T>) {
  if (data === undefined) {
    return error ? (
      <Failure message={error.message} />
    ) : (
      (placeholder ?? <Skeleton h={height} radius="md" role="status" aria-label="Loading" />)
    );
  }
  return (
    <>
      {error && <Note>Not updating: {error.message}.</Note>}
      {children(data)}
    </>
  );
}
