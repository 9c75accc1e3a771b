import { Button, Group, TextInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';

interface QueryFormProps {
  label: string;
  button: string;
  initial?: string;
  onSubmit(text: string): void;
  /** More fields. */
  children?: ReactNode;
}

export function QueryForm({ label, button, initial = '', onSubmit, children }: QueryFormProps) {
  const [text, setText] = useState(initial);
  // Follows a link or Back without losing the focus, as a new key would.
  const [followed, setFollowed] = useState(initial);
  if (followed !== initial) {
    setFollowed(initial);
    setText(initial);
  }
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit(text);
      }}
    >
      <Group gap="xs" wrap="nowrap">
        <TextInput
          aria-label={label}
          placeholder={label}
          flex={1}
          required
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
        {children}
        <Button type="submit" variant="default" flex="none">
          {button}
        </Button>
      </Group>
    </form>
  );
}
