import {
  type APIButtonComponent,
  type APIComponentInContainer,
  type APILabelComponent,
  type APIModalInteractionResponseCallbackData,
  ButtonStyle,
  ComponentType,
  TextInputStyle,
} from '@discordjs/core';
import { fit } from '../../platform/webhooks/cards/fit';

// The pieces of a private message, each cut to Discord's limits. Labels show no markup, so they are not escaped.

export type Part = APIComponentInContainer;
export type Button = APIButtonComponent;
export type Modal = APIModalInteractionResponseCallbackData;

export const MOST = { options: 25, buttons: 5, inputs: 5, typed: 4_000 };

/** Discord refuses an empty label. */
export const oneLine = (plain: string, limit: number): string =>
  fit(plain.replace(/\s+/g, ' ').trim() || '…', limit);

/** Takes lines that are already markdown, and leaves out the absent ones. */
export const text = (...lines: (string | false | null | undefined)[]) =>
  ({ type: ComponentType.TextDisplay, content: lines.filter(Boolean).join('\n') }) as const;

export const divider: Part = { type: ComponentType.Separator };

const STYLES = {
  plain: ButtonStyle.Secondary,
  main: ButtonStyle.Primary,
  go: ButtonStyle.Success,
  risky: ButtonStyle.Danger,
} as const;

export const button = (label: string, id: string, style: keyof typeof STYLES = 'plain'): Button => ({
  type: ComponentType.Button,
  style: STYLES[style],
  label: oneLine(label, 80),
  custom_id: id,
});

export const linkButton = (label: string, url: string): Button => ({
  type: ComponentType.Button,
  style: ButtonStyle.Link,
  label,
  url,
});

export const chunks = <Item>(items: readonly Item[], size: number): Item[][] =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, at) => items.slice(at * size, (at + 1) * size));

/** As many rows as the buttons need. */
export const rows = (...buttons: (Button | false | null | undefined)[]) =>
  chunks(
    buttons.filter((each) => !!each),
    MOST.buttons,
  ).map((components) => ({ type: ComponentType.ActionRow as const, components }));

/** Text with a button beside it. */
export const section = (words: ReturnType<typeof text>, accessory: Button): Part => ({
  type: ComponentType.Section,
  components: [words],
  accessory,
});

export interface Option {
  value: string;
  label: string;
  detail?: string | null | undefined;
  chosen?: boolean;
}

export const select = (id: string, placeholder: string, options: Option[], min = 1, max = 1): Part => ({
  type: ComponentType.ActionRow,
  components: [
    {
      type: ComponentType.StringSelect,
      custom_id: id,
      placeholder: oneLine(placeholder, 150),
      min_values: min,
      max_values: max,
      options: options.map(({ value, label, detail, chosen }) => ({
        value,
        label: oneLine(label, 100),
        description: detail ? oneLine(detail, 100) : undefined,
        default: chosen,
      })),
    },
  ],
});

export interface Input {
  id: string;
  label: string;
  description?: string | null | undefined;
  placeholder?: string | null | undefined;
  value?: string;
  required?: boolean;
  long?: boolean;
  max?: number | null;
}

const labelled = ({ value = '', ...input }: Input): APILabelComponent => ({
  type: ComponentType.Label,
  label: oneLine(input.label, 45),
  description: input.description ? oneLine(input.description, 100) : undefined,
  component: {
    type: ComponentType.TextInput,
    custom_id: input.id,
    style: input.long ? TextInputStyle.Paragraph : TextInputStyle.Short,
    placeholder: input.placeholder ? oneLine(input.placeholder, 100) : undefined,
    value: value || undefined,
    required: input.required ?? false,
    max_length: Math.min(Math.max(input.max ?? MOST.typed, value.length, 1), MOST.typed),
  },
});

export const modal = (id: string, title: string, inputs: Input[]): Modal => ({
  custom_id: id,
  title: oneLine(title, 45),
  components: inputs.map(labelled),
});
