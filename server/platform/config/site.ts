import type { Site } from '#shared/site.ts';
import type { Settings } from './settings.ts';

export function siteOf(settings: Settings): Site {
  return {
    brandName: settings.BRAND_NAME,
    contactEmail: settings.CONTACT_EMAIL,
    contactPhone: settings.CONTACT_PHONE,
    contactWhatsApp: settings.CONTACT_WHATSAPP,
    officeAddress: settings.OFFICE_ADDRESS,
    publicUrl: settings.PUBLIC_URL ?? `http://localhost:${settings.PORT}`,
    timeZone: settings.SITE_TIME_ZONE,
  };
}
