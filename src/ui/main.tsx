import { createRoot } from 'react-dom/client';
import { App } from './App';
import { startTheme } from './kit/theme';
import { startEveryScreen } from './services';
import './styles.css';

startTheme();
startEveryScreen();
createRoot(document.getElementById('root') as HTMLElement).render(<App />);
