import { CircleAlert, CircleCheck, Info, TriangleAlert, type IconNode } from 'lucide';

/** Green, red, amber and blue: see `[data-status]` in the tokens. */
export type Status = 'success' | 'error' | 'warning' | 'info';

export const STATUS_ICONS: Record<Status, IconNode> = {
  success: CircleCheck,
  error: CircleAlert,
  warning: TriangleAlert,
  info: Info,
};
