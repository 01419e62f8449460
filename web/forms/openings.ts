import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { FormLook } from './look';
import type { FormSettings } from './use-action-form';

export interface Opening extends Pick<FormSettings<never>, 'answers' | 'omit' | 'document' | 'onDone'> {
  actionKey: string;
  title: string;
  /**
   * True sends it as it stands if it is ready, though it has fields: the button's words must then say all that
   * it does. False opens it even if it asks nothing.
   */
  instant?: boolean;
  look?: FormLook;
}

export interface OpenState {
  /** Opens an action's form in a dialog. One that asks nothing is sent at once. */
  open: (opening: Opening) => void;
  isPending: (opening: Opening) => boolean;
}

export const Openings = createContext<OpenState | null>(null);

export function useOpenings(): OpenState {
  const openings = useContext(Openings);
  if (!openings) throw new Error('No seat is open.');
  return openings;
}
