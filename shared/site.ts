/** The settings that pages and mails show. Nothing here is secret: it is sent to the browser. */
export type Site = {
  brandName: string;
  contactEmail: string;
  officeAddress: string;
  /** Origin without a trailing slash. */
  publicUrl: string;
  timeZone: string;
};
