import { Router } from 'express';
import { fileOperatorRoutes } from './attachments/routes.ts';
import { auditRoutes } from './audit/routes.ts';
import { backupRoutes } from './backup/operator-routes.ts';
import { contentOperatorRoutes } from './publishing/operator-routes.ts';
import { certificateOperatorRoutes } from './certificates/operator-routes.ts';
import type { Core } from './core.ts';
import { doorRoutes } from './door/routes.ts';
import { editingRoutes } from './editing/operator-routes.ts';
import { exportRoutes } from './exports/operator-routes.ts';
import { guestRoutes } from './guests/routes.ts';
import { deliveryRoutes } from './outbox/operator-routes.ts';
import { followUpRoutes } from './leads/operator-routes.ts';
import { messageRoutes } from './messages/operator-routes.ts';
import { peopleRoutes } from './people/operator-routes.ts';
import { personalDataRoutes } from './personal-data/operator-routes.ts';
import { resultRoutes } from './results/operator-routes.ts';
import { staffRoutes } from './staff/routes.ts';
import { attendanceRoutes } from './webinars/operator-routes.ts';

/** Everything under /operator. The caller checks who is calling, and their role. */
export function operatorApi(core: Core): Router {
  return Router().use(
    contentOperatorRoutes(core),
    editingRoutes(core),
    fileOperatorRoutes(core),
    guestRoutes(core),
    doorRoutes(core),
    attendanceRoutes(core),
    certificateOperatorRoutes(core),
    messageRoutes(core),
    exportRoutes(core),
    deliveryRoutes(core),
    followUpRoutes(core),
    peopleRoutes(core),
    resultRoutes(core),
    personalDataRoutes(core),
    backupRoutes(core),
    staffRoutes(core),
    auditRoutes(core),
  );
}
