import { BookmarkPlus } from 'lucide-react';
import type { ReactElement } from 'react';
import { openDialog } from '../kit/dialogs';
import { IconButton } from '../kit/IconButton';
import { later } from '../kit/later';

const KeepDialog = later(() => import('./KeepDialog'), 'KeepDialog');

export function KeepButton({ id }: { id: string }): ReactElement {
  return (
    <IconButton icon={BookmarkPlus} label="Keep in the library" onClick={() => openDialog(<KeepDialog id={id} />)} />
  );
}
