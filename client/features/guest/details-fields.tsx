import type { ReactNode } from 'react';
import { Fields } from '#client/forms/form.tsx';
import { QuestionFields } from '#client/forms/question-fields.tsx';
import type { FormControl } from '#client/forms/use-form.ts';
import { TextField } from '#client/ui/field.tsx';
import { useWords } from '#client/ui/words.ts';
import { FIELD_LIMITS } from '#shared/contracts/field-limits.ts';
import type { GuestPage } from '#shared/contracts/guest-pages.ts';
import type { Answers, Question } from '#shared/contracts/questions.ts';
import type { FormValues } from '#shared/outcome.ts';

export function detailValues({ business_email: _email, mobile_phone, ...others }: GuestPage['guest']): FormValues {
  return { ...others, mobile_phone: mobile_phone ?? '' };
}

/** One tab may open the links of several people. */
export function draftOf(form: string, { guest, situation }: Pick<GuestPage, 'guest' | 'situation'>): string {
  return `${form}:${situation.event.id}:${guest.business_email}`;
}

type Props<Name extends 'mend' | 'accept'> = { control: FormControl<Name>; questions: Question[]; earlier?: Answers };

export function DetailsFields<Name extends 'mend' | 'accept'>({ control, questions, earlier }: Props<Name>): ReactNode {
  const [words, labels] = [useWords('personalLink'), useWords('form')];
  const { field } = control;
  return (
    <Fields control={control}>
      <TextField
        {...field('fullname')}
        label={labels.fullName}
        required
        maxLength={FIELD_LIMITS.name}
        autoComplete="name"
      />
      <TextField
        {...field('company_organization')}
        label={words.company}
        required
        maxLength={FIELD_LIMITS.company}
        autoComplete="organization"
      />
      <TextField
        {...field('job_title')}
        label={labels.jobTitle}
        required
        maxLength={FIELD_LIMITS.jobTitle}
        autoComplete="organization-title"
      />
      <TextField {...field('mobile_phone')} label={labels.phone} type="tel" autoComplete="tel" />
      <QuestionFields control={control} questions={questions} earlier={earlier} />
    </Fields>
  );
}
