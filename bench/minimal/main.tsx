import { useState, type ReactElement } from 'react';
import { createRoot } from 'react-dom/client';

/** The least that a React tracker could be: ten rows and a button. */
function Tracker(): ReactElement {
  const [turn, setTurn] = useState(0);
  return (
    <>
      <ol aria-label="Initiative order">
        {Array.from({ length: 10 }, (_, row) => (
          <li key={row} style={{ fontWeight: row === turn % 10 ? 700 : 400 }}>
            Combatant {row + 1}
          </li>
        ))}
      </ol>
      <button aria-label="Next" onClick={() => setTurn(turn + 1)}>
        Next
      </button>
    </>
  );
}

createRoot(document.getElementById('root') as HTMLElement).render(<Tracker />);
