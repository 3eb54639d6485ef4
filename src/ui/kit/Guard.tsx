import { Component, type ReactNode } from 'react';
import { causeOf } from '../../store/notices';

interface Props {
  /** "The map". */
  name: string;
  /** For a part that lies over others, and so must not stay. */
  onClose?(): void;
  children: ReactNode;
}

/** Keeps a crash or a failed lazy load inside one panel. */
export class Guard extends Component<Props, { fault: string | null }> {
  state: { fault: string | null } = { fault: null };

  static getDerivedStateFromError(error: unknown): { fault: string } {
    return { fault: causeOf(error) };
  }

  render(): ReactNode {
    const { fault } = this.state;
    if (fault === null) return this.props.children;
    // A browser remembers a module that failed to load until the page is reloaded.
    const notLoaded = /import|preload/i.test(fault);
    return (
      <div role="alert" className="m-2 space-y-2 overflow-auto rounded border border-danger/60 bg-panel p-3">
        <p>
          {this.props.name} {notLoaded ? 'could not be loaded' : 'has stopped working'}. The rest goes on, and nothing
          is lost.
        </p>
        <p className="text-xs break-words text-dim">{fault}</p>
        <button className="btn" onClick={() => (notLoaded ? location.reload() : this.setState({ fault: null }))}>
          {notLoaded ? 'Reload' : 'Try again'}
        </button>
        {this.props.onClose && (
          <button autoFocus className="btn ml-1" onClick={this.props.onClose}>
            Close
          </button>
        )}
      </div>
    );
  }
}
