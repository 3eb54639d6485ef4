import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig(({ command }) => {
  // A NODE_ENV inherited from a test run would put React's development build in the bundle.
  if (command === 'build') process.env.NODE_ENV = 'production';
  return {
    base: './',
    plugins: [react(), tailwindcss()],
    build: { outDir: 'dist/app', target: 'es2022' },
    worker: { format: 'es' },
  };
});
