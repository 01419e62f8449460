import { century } from './rows/century';
import { common } from './rows/common';
import { fate } from './rows/fate';
import { story } from './rows/story';
import { webhooks } from './rows/webhooks';

export { SEATED } from './rows/callers';

/** Who may do what, from the roles and the schema's descriptions. */
export const ROWS = [...common, ...story, ...webhooks, ...century, ...fate];
