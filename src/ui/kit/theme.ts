import { create } from 'zustand';
import { persist } from 'zustand/middleware';

export const useTheme = create(persist(() => ({ light: false }), { name: 'hotsim-theme' }));

export function startTheme(): void {
  const apply = (): void =>
    void (document.documentElement.dataset.theme = useTheme.getState().light ? 'light' : 'dark');
  apply();
  useTheme.subscribe(apply);
  // The board's window follows the dashboard's.
  window.addEventListener('storage', () => void useTheme.persist.rehydrate());
}

export function toggleTheme(): void {
  useTheme.setState(({ light }) => ({ light: !light }));
}
