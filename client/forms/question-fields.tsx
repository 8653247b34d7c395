import type { ReactNode } from 'react';
import { CheckboxField, CheckboxGroup, FullRow, SelectField, TextField } from '#client/ui/field.tsx';
import { useWords } from '#client/ui/words.ts';
import type { ActionName } from '#shared/actions.ts';
import { FIELD_LIMITS } from '#shared/contracts/field-limits.ts';
import type { Answers, AnswerValue, Question } from '#shared/contracts/questions.ts';
import type { FormValues } from '#shared/outcome.ts';
import { answerField, consentMark, optionsWith } from '#shared/rules/answers.ts';
import type { FormControl } from './use-form.ts';

/** A guest's answers as a form's initial values. Consents are left out: only the guest ticks one. */
export function answerValues(questions: Question[], answers: Answers): FormValues {
  const values: FormValues = {};
  for (const { key, type, options = [] } of questions) {
    const given = [answers[key]].flat().filter((each) => typeof each === 'string');
    if (type === 'choices') {
      const offered = optionsWith(options, given);
      for (const option of given) values[answerField(key, offered.indexOf(option))] = option;
    } else if (type !== 'consent' && given.length > 0) values[answerField(key)] = given[0];
  }
  return values;
}

type QuestionProps = { field: FormControl['field']; question: Question; earlier: AnswerValue | undefined };

function QuestionField({ field, question, earlier }: QuestionProps): ReactNode {
  const words = useWords('form');
  const { key, type, label, required } = question;
  const { defaultValue, ...wiring } = field(answerField(key));
  const shared = { ...wiring, label, required };
  const options = optionsWith(question.options ?? [], earlier);
  const labelOf = (option: string, index: number): string => question.option_labels?.[index] ?? option;
  switch (type) {
    case 'text':
      return <TextField {...shared} defaultValue={defaultValue} maxLength={FIELD_LIMITS.answer} />;
    case 'choice':
      return (
        <SelectField {...shared} defaultValue={defaultValue}>
          <option value="">{words.choose}</option>
          {options.map((option, index) => (
            <option key={option} value={option}>
              {labelOf(option, index)}
            </option>
          ))}
        </SelectField>
      );
    case 'choices': {
      const ticked = options.map((_, box) => field(answerField(key, box)).defaultValue);
      const boxes = options.map((value, box) => ({
        name: answerField(key, box),
        value,
        label: labelOf(value, box),
        defaultChecked: ticked.includes(value),
      }));
      return <CheckboxGroup {...shared} hint={required ? words.chooseSome : words.chooseAny} boxes={boxes} />;
    }
    case 'consent':
      // Ticked only as the visitor has just posted it. Neither a draft nor the browser fills it in.
      return (
        <CheckboxField
          key={label}
          {...shared}
          marked={required}
          value={consentMark(label)}
          defaultChecked={defaultValue === consentMark(label)}
          autoComplete="off"
          data-no-draft=""
        />
      );
  }
}

type QuestionFieldsProps<Name extends ActionName> = {
  control: FormControl<Name>;
  questions: Question[];
  /** What this guest answered before. */
  earlier?: Answers | undefined;
};

/** An event's own questions, a row each. It goes inside `<Fields>`. */
export function QuestionFields<Name extends ActionName>({
  control,
  questions,
  earlier,
}: QuestionFieldsProps<Name>): ReactNode {
  return questions.map((question) => (
    <FullRow key={question.key}>
      <QuestionField field={control.field} question={question} earlier={earlier?.[question.key]} />
    </FullRow>
  ));
}
