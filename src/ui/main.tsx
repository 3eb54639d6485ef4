import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { App } from './App';
import { startTheme } from './kit/theme';
import { startEveryScreen } from './services';
import './styles.css';

startTheme();
startEveryScreen();
// At once, so that the lock and the database are asked for before the browser draws an empty frame.
flushSync(() => createRoot(document.getElementById('root') as HTMLElement).render(<App />));
