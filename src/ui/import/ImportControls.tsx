import { Upload } from 'lucide-react';
import type { ReactElement } from 'react';
import { chooseFilesToImport } from './choose-files';
import { importFiles } from './listen';

export function FileButton({ label }: { label: string }): ReactElement {
  return (
    <label className="btn relative outline-offset-1 outline-accent has-focus-visible:outline-2">
      <Upload size={16} aria-hidden /> {label}
      <input
        type="file"
        multiple
        aria-label={label}
        className="absolute -inset-px w-[calc(100%+2px)] cursor-pointer opacity-0"
        onChange={({ target }) => {
          importFiles([...(target.files ?? [])]);
          // Otherwise choosing the same file again would do nothing.
          target.value = '';
        }}
      />
    </label>
  );
}

export function ImportControls(): ReactElement {
  return (
    <>
      <FileButton label="Import" />
      <button className="btn" onClick={chooseFilesToImport}>
        Paste text
      </button>
    </>
  );
}
