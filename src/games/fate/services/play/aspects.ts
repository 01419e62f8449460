import { nearestName } from '../../../../kernel/names';
import { listed } from '../../../../kernel/phrases';
import type { Scene } from '../../../../kernel/scene';
import { type Aspect, aspectsCalled, aspectTitle } from '../aspects';
import { PLAY_REFUSALS } from './refusals';

export function findAspect(
  scene: Scene,
  owner: string,
  aspects: readonly Aspect[],
  typed: string,
): Aspect | undefined {
  const refuse = (message: string) =>
    scene.refuse(PLAY_REFUSALS.UNKNOWN_ASPECT(message, { field: 'aspect' }));
  const found = aspectsCalled(aspects, typed);
  if (found.length === 1) return found[0];
  if (found.length > 1) {
    const choices = found.map((aspect) => `${aspectTitle(aspect)} (${aspect.key})`);
    return refuse(`${owner} has several aspects called "${typed}". Choose between ${listed(choices)}.`);
  }
  const titles = aspects.map(aspectTitle);
  const near = nearestName(typed, titles);
  if (near !== undefined) return refuse(`${owner} has no aspect "${typed}". Did you mean ${near}?`);
  return refuse(`${owner} has no aspect "${typed}"${titles.length > 0 ? `, only ${listed(titles)}` : ''}.`);
}
