// The page as an Owlbear Rodeo extension. The SDK is imported at once, since Owlbear speaks as the frame loads.
import OBR from '@owlbear-rodeo/sdk';
import { start } from './start';

start(({ secret, bookkeeping, lines: [outcome] }) => {
  // Owlbear's window is often on a shared screen, so secrets stay in the page.
  if (!OBR.isReady || secret || bookkeeping || !outcome) return;
  OBR.notification.show(outcome, 'DEFAULT').catch(console.warn);
});
