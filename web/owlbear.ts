// The page as an Owlbear Rodeo extension. The SDK is imported at once, since Owlbear speaks as the frame loads.
import OBR from '@owlbear-rodeo/sdk';
import { start } from './start';

/** A notification is for a glance. The log has the rest. */
const LONGEST = 240;

const shortened = (text: string) =>
  text.length > LONGEST ? `${text.slice(0, LONGEST - 1).replace(/\p{Cs}$/u, '')}…` : text;

start(({ secret, bookkeeping, lines }) => {
  // Owlbear's window is often on a shared screen, so secrets stay in the page.
  if (!OBR.isReady || secret || bookkeeping) return;
  // A roll's second line says who rolled what. A longer event is told by its first.
  const outcome = lines.slice(0, lines.length > 2 ? 1 : 2).join(' ');
  OBR.notification.show(shortened(outcome), 'DEFAULT').catch(console.warn);
});
