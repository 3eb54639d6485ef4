import { Upload } from 'lucide-react';
import type { ReactElement } from 'react';
import { importFiles } from './import-files';

export function ImportControls(): ReactElement {
  return (
    <label className="btn relative outline-offset-1 outline-accent has-focus-visible:outline-2">
      <Upload size={16} aria-hidden /> Import
      <input
        type="file"
        multiple
        aria-label="Import"
        className="absolute -inset-px cursor-pointer text-[0] opacity-0"
        onChange={({ target }) => {
          importFiles([...(target.files ?? [])]);
          // Otherwise choosing the same file again would do nothing.
          target.value = '';
        }}
      />
    </label>
  );
}
