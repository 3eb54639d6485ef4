import { useView } from './view';

export function showStage(stage: string): void {
  useView.setState({ stage });
}
