/** `international` is a plus and digits. */
export type PhoneNumber = { shown: string; international: string };

/** The settings that pages and mails show. Nothing here is secret: it is sent to the browser. */
export type Site = {
  brandName: string;
  contactEmail: string;
  contactPhone: PhoneNumber | undefined;
  contactWhatsApp: PhoneNumber | undefined;
  officeAddress: string;
  /** Origin without a trailing slash. */
  publicUrl: string;
  timeZone: string;
};
