import { Container, Stack } from '@mantine/core';
import { useApi } from '../api.ts';
import { Loaded } from '../components/panel.tsx';
import { SetupContext } from '../setup.ts';
import { Banners } from './banners.tsx';
import { Masthead } from './masthead.tsx';
import { Off, SignIn } from './sign-in.tsx';
import { useView } from './views.ts';

export function App() {
  const setup = useApi('collections');
  const { View } = useView();
  if (setup.error?.status === 401) return <SignIn />;
  if (setup.error?.status === 404) return <Off />;

  return (
    <>
      <Masthead setup={setup.data} connected={!setup.error} />
      <Container component="main" size={1240} py="lg">
        <Loaded from={{ data: setup.data, error: setup.data ? undefined : setup.error }} height={400}>
          {(data) => (
            <SetupContext value={data}>
              <Stack gap="md">
                <Banners outage={setup.error?.message} />
                <View />
              </Stack>
            </SetupContext>
          )}
        </Loaded>
      </Container>
    </>
  );
}
