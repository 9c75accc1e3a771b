import { MantineProvider } from '@mantine/core';
import { createRoot } from 'react-dom/client';
import { App } from './shell/app.tsx';
import { contrast, theme } from './theme.ts';
import './styles.css';

createRoot(document.getElementById('root') as HTMLElement).render(
  <MantineProvider theme={theme} cssVariablesResolver={contrast} defaultColorScheme="auto">
    <App />
  </MantineProvider>,
);
