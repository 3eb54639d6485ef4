import { expect, test as base, type Locator, type Page } from '@playwright/test';

/** The GM at the dashboard, finding controls by role and name, and counting taps. */
export class Gm {
  taps = 0;

  constructor(
    readonly page: Page,
    private readonly byTouch = false,
  ) {}

  get order(): Locator {
    return this.page.getByRole('list', { name: 'Initiative order' });
  }

  get acting(): Locator {
    return this.order.locator('[aria-current]');
  }

  get prompt(): Locator {
    return this.region('Prompt');
  }

  get log(): Locator {
    return this.region('Log');
  }

  get dialog(): Locator {
    return this.page.getByRole('dialog').last();
  }

  region(name: string): Locator {
    return this.page.getByRole('region', { name, exact: true });
  }

  row(name: string): Locator {
    return this.order
      .getByRole('listitem')
      .filter({ has: this.page.getByRole('button', { name: `Inspect ${name}`, exact: true }) });
  }

  monitor(name: string): Locator {
    return this.page.getByRole('slider', { name, exact: true });
  }

  private press(control: Locator): Promise<void> {
    return this.byTouch ? control.tap() : control.click();
  }

  async tap(name: string | number, within: Locator | Page = this.page): Promise<void> {
    this.taps++;
    await this.press(within.getByRole('button', { name: String(name), exact: true }));
  }

  /** Taps each target or result on the prompt in turn. */
  async answer(...answers: (string | number)[]): Promise<void> {
    for (const answer of answers) await this.tap(answer, this.prompt);
  }

  /** How many taps the job takes. */
  async count(job: () => Promise<unknown>): Promise<number> {
    const before = this.taps;
    await job();
    return this.taps - before;
  }

  async openEmpty(ruleset: string): Promise<void> {
    await this.page.goto('/');
    await this.tap(`New ${ruleset} encounter`);
  }

  /** Adds a preset, at a rating if it takes one. */
  async add(...presetAndRating: (string | number)[]): Promise<void> {
    await this.tap('Add');
    for (const name of presetAndRating) await this.tap(name, this.dialog);
  }

  async openStarter(title: string): Promise<void> {
    await this.page.goto('/');
    await this.tap(title);
    await expect(this.acting).toBeVisible();
    await this.wholeDashboard();
  }

  /** Waits for the rest of a fight's dashboard, which listens for pasting and for the tools' keys. */
  async wholeDashboard(): Promise<void> {
    await expect(this.page.getByRole('status').filter({ hasText: 'to act' })).toBeAttached();
  }

  async askForEveryRoll(): Promise<void> {
    await this.press(this.page.getByRole('switch', { name: 'Ask for every roll' }));
  }

  async openBoard(): Promise<Page> {
    const [board] = await Promise.all([this.page.context().waitForEvent('page'), this.tap('Open board')]);
    await expect(board.getByRole('list', { name: 'Initiative order' })).toBeVisible();
    return board;
  }

  async nextUntil(name: string): Promise<void> {
    const isUp = this.acting.getByRole('button', { name: `Inspect ${name}`, exact: true });
    for (let pressed = 0; pressed < 60 && !(await isUp.isVisible()); pressed++) await this.tap('Next');
    await expect(isUp).toBeVisible();
  }

  async expectBoxes(monitor: string, filled: number): Promise<void> {
    await expect(this.monitor(monitor)).toHaveAttribute('aria-valuenow', String(filled));
  }

  async saved(): Promise<void> {
    await expect(this.page.getByText('Saved', { exact: true })).toBeVisible();
  }
}

/** Gives each test a GM, and fails it on any uncaught error in any window. */
export const test = base.extend<{ gm: Gm }>({
  gm: async ({ page, context, hasTouch }, use) => {
    const errors: string[] = [];
    context.on('weberror', (error) => errors.push(error.error().message));
    await use(new Gm(page, hasTouch));
    expect(errors).toEqual([]);
  },
});

export { expect };
