// The little of Foundry 13 and 14 that the module uses.

interface SettingConfig {
  name: string;
  hint?: string;
  scope: 'world' | 'client';
  config: boolean;
  type: StringConstructor | BooleanConstructor;
  default: string | boolean;
  onChange?: () => void;
}

interface User {
  id: string;
  active: boolean;
  isGM: boolean;
  getFlag(module: string, key: string): unknown;
  setFlag(module: string, key: string, value: unknown): Promise<unknown>;
}

interface Message {
  content: string;
  flags: Record<string, { revision: number; topic?: number | string } | undefined>;
  update(changes: { content: string }): Promise<unknown>;
}

declare const game: {
  user: User;
  userId: string;
  world: { id: string };
  users: { activeGM: User | null; filter(test: (user: User) => boolean): User[] };
  messages: { contents: Message[]; get(id: string): Message | undefined };
  modules: { get(id: string): { flags: { rulekeeper?: { url?: string } } } | undefined };
  settings: {
    register(module: string, key: string, config: SettingConfig): void;
    get(module: string, key: 'storyOnly'): boolean;
    get(module: string, key: string): string;
    set(module: string, key: string, value: string): Promise<unknown>;
  };
};

declare const Hooks: {
  once(hook: 'init' | 'ready', listener: () => void): void;
  on(hook: 'userConnected' | 'updateUser', listener: () => void): void;
  on(
    hook: 'getSceneControlButtons',
    listener: (controls: Record<string, { tools: Record<string, object> }>) => void,
  ): void;
  on(
    hook: 'chatMessage',
    listener: (log: unknown, message: string, data: { speaker?: { actor?: string | null } }) => boolean,
  ): void;
};

declare namespace foundry.applications.api {
  class ApplicationV2 {
    rendered: boolean;
    render(options: { force: boolean }): Promise<unknown>;
    maximize(): Promise<void>;
    bringToFront(): void;
    close(): Promise<unknown>;
  }
}

declare const ChatMessage: { create(data: object, options?: { keepId: boolean }): Promise<unknown> };

declare const Roll: { fromData(data: object): object };

declare const ui: {
  notifications: Record<'info' | 'warn' | 'error', (html: string, options: { permanent: boolean }) => void>;
};
