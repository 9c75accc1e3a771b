import { type CSSVariablesResolver, createTheme } from '@mantine/core';

export const FONT = 'Inter, system-ui, sans-serif';

export const theme = createTheme({
  fontFamily: FONT,
  primaryColor: 'teal',
  primaryShade: 9,
  defaultRadius: 'md',
  respectReducedMotion: true,
  colors: {
    dark: [
      '#dfe4e8',
      '#bcc4cb',
      '#9aa5ae',
      '#6f7b86',
      '#343d46',
      '#2b333b',
      '#232a31',
      '#1a2026',
      '#12171c',
      '#0c1014',
    ],
  },
  components: { Badge: { defaultProps: { variant: 'light', tt: 'none', fw: 600, flex: 'none' } } },
});

/** Our surfaces. Mantine's dimmed and yellow text is too faint on white for small type. */
export const variables: CSSVariablesResolver = () => ({
  variables: {},
  light: {
    '--page': '#f4f6f8',
    '--inset': '#f6f8f9',
    '--mantine-color-dimmed': '#5c6670',
    '--mantine-color-yellow-light-color': '#7a4b00',
    '--mantine-color-default-border': '#d9dee3',
  },
  dark: { '--page': 'var(--mantine-color-dark-8)', '--inset': 'var(--mantine-color-dark-6)' },
});

/** Orange is what costs money, in every view. */
export const COLORS = { paid: '#f76707', events: '#3bc9a9', neutral: '#8d99a5', reference: '#4c6ef5' };
