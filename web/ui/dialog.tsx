import { type ComponentChildren, createContext } from 'preact';
import { useEffect, useId, useLayoutEffect, useRef } from 'preact/hooks';
import { usePlace } from '../table/memory';
import { Button, type ButtonLook } from './button';
import { Icon } from './icon';

/** Closes the dialog that a component is in. Outside one, it does nothing. */
export const CloseDialog = createContext<() => void>(() => undefined);

interface DialogProps {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

export function Dialog({ title, onClose, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  // The browser's own closing puts the focus back where it was.
  const close = () => dialog.current?.close();
  return (
    <dialog ref={dialog} aria-labelledby={titleId} onClose={onClose}>
      <header>
        <h2 id={titleId}>{title}</h2>
        <Button look="quiet" name="Close" onClick={close}>
          <Icon name="close" />
        </Button>
      </header>
      <CloseDialog.Provider value={close}>
        <div class="stack">{children}</div>
      </CloseDialog.Provider>
    </dialog>
  );
}

interface DialogButtonProps extends ButtonLook {
  /** Unique on the page. A reload opens the dialog again by it. */
  id: string;
  label: ComponentChildren;
  /** By default the label. */
  title?: string;
  children: ComponentChildren;
}

/** A button that opens its children in a dialog. They can close it with `CloseDialog`. */
export function DialogButton({ id, label, title, children, ...look }: DialogButtonProps) {
  const [open, setOpen] = usePlace(`dialog:${id}`, false);
  const forget = useRef(() => setOpen(undefined));
  // If play moves on and takes the button away, the dialog must not spring open when it comes back.
  useEffect(() => forget.current, []);
  return (
    <>
      <Button {...look} onClick={() => setOpen(true)}>
        {label}
      </Button>
      {open && (
        <Dialog title={title ?? (typeof label === 'string' ? label : '')} onClose={() => setOpen(undefined)}>
          {children}
        </Dialog>
      )}
    </>
  );
}
