// @vitest-environment happy-dom
import '@testing-library/jest-dom/vitest';
import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, it } from 'vitest';
import { Guard } from './Guard';

it('keeps a crash inside its panel, which can be tried again', async () => {
  let broken = true;
  function Map() {
    if (broken) throw new Error('No such node');
    return <p>The nodes</p>;
  }
  render(
    <>
      <Guard name="The map">
        <Map />
      </Guard>
      <button>Next</button>
    </>,
    { onCaughtError: () => undefined },
  );
  expect(screen.getByRole('alert')).toHaveTextContent(/The map has stopped working.*No such node/);
  expect(screen.getByRole('button', { name: 'Next' })).toBeEnabled();
  broken = false;
  await userEvent.click(screen.getByRole('button', { name: 'Try again' }));
  expect(screen.getByText('The nodes')).toBeInTheDocument();
});
