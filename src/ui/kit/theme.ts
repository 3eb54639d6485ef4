const KEY = 'hotsim-theme';

function showStoredTheme(): void {
  try {
    document.documentElement.dataset.theme = localStorage.getItem(KEY) ?? 'dark';
  } catch {
    // With site data blocked, the theme stays as it is.
  }
}

export function startTheme(): void {
  showStoredTheme();
  // The board's window follows the dashboard's.
  window.addEventListener('storage', showStoredTheme);
}

export function toggleTheme(): void {
  const { dataset } = document.documentElement;
  dataset.theme = dataset.theme === 'light' ? 'dark' : 'light';
  localStorage.setItem(KEY, dataset.theme);
}
