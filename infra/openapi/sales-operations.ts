import * as leads from '#shared/contracts/leads.ts';
import * as people from '#shared/contracts/people.ts';
import * as results from '#shared/contracts/results.ts';
import type { Operation } from './operation.ts';

const operations: Omit<Operation, 'tag'>[] = [
  {
    route: 'GET /operator/overview',
    id: 'getOverview',
    summary: 'The next events, new leads and failing mail, as far as the caller may see them',
    answer: results.overviewAnswer,
  },
  {
    route: 'GET /operator/events/{slug}/results',
    id: 'getResults',
    summary: 'Who registered, confirmed and later asked for a demo, over time and by source',
    answer: results.resultsAnswer,
    failures: ['not_found'],
  },
  {
    route: 'POST /operator/leads/search',
    id: 'searchLeads',
    summary: `Leads, newest first, ${leads.LEADS_PER_PAGE} to a page`,
    body: leads.leadSearchRequest,
    answer: leads.leadSearchAnswer,
    failures: ['invalid'],
  },
  {
    route: 'GET /operator/lead-owners',
    id: 'listLeadOwners',
    summary: 'The staff who can own a lead',
    answer: leads.leadOwnersAnswer,
  },
  {
    route: 'GET /operator/leads/{id}',
    id: 'getLead',
    summary: 'A lead with its state, owner and notes',
    answer: leads.leadAnswer,
    failures: ['not_found'],
  },
  {
    route: 'POST /operator/leads/{id}/change',
    id: 'changeLead',
    summary: 'Set a lead’s state or owner',
    body: leads.leadChangeRequest,
    answer: leads.leadChangeAnswer,
    failures: ['invalid', 'not_found'],
  },
  {
    route: 'POST /operator/leads/{id}/notes',
    id: 'addLeadNote',
    summary: 'Add a note to a lead',
    body: leads.noteRequest,
    answer: leads.noteAnswer,
    failures: ['invalid', 'not_found', 'conflict'],
  },
  {
    route: 'DELETE /operator/leads/{id}/notes/{note}',
    id: 'deleteLeadNote',
    summary: 'Delete a note, as its author or an admin',
    answer: leads.noteRemovalAnswer,
    failures: ['not_found', 'forbidden'],
  },
  {
    route: 'POST /operator/people/search',
    id: 'searchPeople',
    summary: `The ${people.PEOPLE_PER_PAGE} people with the newest matching registration or lead`,
    body: people.peopleSearchRequest,
    answer: people.peopleSearchAnswer,
    failures: ['invalid'],
  },
  {
    route: 'GET /operator/people/{id}',
    id: 'getPerson',
    summary: 'All that one address did, by the id of any of its registrations or leads',
    answer: people.personAnswer,
    failures: ['not_found'],
  },
  {
    route: 'POST /operator/people/{id}/hand-over',
    id: 'handOverPerson',
    summary: 'All that is held about a person, to give to them',
    answer: people.handOverAnswer,
    failures: ['not_found'],
  },
  {
    route: 'POST /operator/people/{id}/correct',
    id: 'correctPerson',
    summary: 'Set the given details in all of a person’s registrations and leads',
    body: people.correctionRequest,
    answer: people.correctionAnswer,
    failures: ['invalid', 'not_found'],
  },
  {
    route: 'GET /operator/companies/{domain}',
    id: 'getCompany',
    summary: 'All that the addresses at one domain did',
    description: 'A free-mail domain is a 404.',
    query: people.companyQuery,
    answer: people.companyAnswer,
    failures: ['invalid', 'not_found'],
  },
];

export const SALES_OPERATIONS: Operation[] = operations.map((operation) => ({
  ...operation,
  tag: 'Operator: leads, people and results',
}));
