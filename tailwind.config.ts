import type { Config } from 'tailwindcss';

const COLORS = [
  'ground',
  'panel',
  'raised',
  'line',
  'edge',
  'ink',
  'dim',
  'accent',
  'on-accent',
  'calm',
  'warn',
  'danger',
  'tone',
];

export default {
  content: ['./index.html', './src/ui/**/*.tsx'],
  theme: {
    extend: {
      colors: Object.fromEntries(COLORS.map((name) => [name, `var(--${name})`])),
      fontFamily: { sans: ['Inter', 'system-ui', 'sans-serif'], display: ['Oxanium', 'system-ui', 'sans-serif'] },
      spacing: { control: 'var(--control)' },
    },
  },
} satisfies Config;
