import { MantineProvider } from '@mantine/core';
import { delay, noop } from 'es-toolkit';
import { createRoot } from 'react-dom/client';
import { App } from './shell/app.tsx';
import { preloadFirstView } from './shell/preload.ts';
import { theme, variables } from './theme.ts';
import './styles.css';

// After a failure or a wait, the page asks for itself and shows how that goes.
await Promise.race([preloadFirstView().catch(noop), delay(100)]);

createRoot(document.getElementById('root') as HTMLElement).render(
  <MantineProvider theme={theme} cssVariablesResolver={variables} defaultColorScheme="auto">
    <App />
  </MantineProvider>,
);
