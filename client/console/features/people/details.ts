import type { Detail } from '#shared/contracts/people.ts';

export const DETAIL_LABELS: Record<Detail, string> = {
  full_name: 'Name',
  company: 'Company',
  job_title: 'Job title',
  phone: 'Phone',
};
export const DETAILS = Object.keys(DETAIL_LABELS) as Detail[];
