import type { ComponentProps } from 'preact';
import { graphql, type Performed } from 'rulekeeper/client';
import { useQuery } from '../api/use-query';
import { ActionForm, LISTED, type Listed, only, OpenAction } from '../forms';

const HEADINGS = graphql(
  `
    query CommonActions {
      campaign {
        actions {
          ...ListedAction
        }
      }
    }
  `,
  [LISTED],
);

/** One of the actions that every campaign has. Their keys last, so they are asked for again only when seats change. */
export function useCommonAction(name: string): Listed | undefined {
  return only(useQuery(HEADINGS, {}, { changedBy: /^seat\./ }).data?.campaign.actions, name)[0];
}

type ButtonProps<Result> = Omit<ComponentProps<typeof OpenAction<Result>>, 'action'>;

/** Its button, if the viewer has the action. `about` answers the fields that the button's place already settles. */
export function CommonAction<Result = Performed>({
  does,
  about = {},
  ...button
}: ButtonProps<Result> & { does: string; about?: Record<string, unknown> }) {
  return <OpenAction action={useCommonAction(does)} answers={about} omit={Object.keys(about)} {...button} />;
}

type FormProps<Result> = Omit<ComponentProps<typeof ActionForm<Result>>, 'actionKey'>;

/** Its form, where it stands. */
export function CommonForm<Result = Performed>({ does, ...form }: FormProps<Result> & { does: string }) {
  const action = useCommonAction(does);
  return action ? <ActionForm actionKey={action.key} {...form} /> : null;
}
