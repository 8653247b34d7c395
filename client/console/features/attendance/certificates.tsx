import { Download, Mail as MailIcon } from 'lucide';
import { useState, type ReactNode } from 'react';
import type { Attendance, CertificateMail, CertificatesSent } from '#shared/contracts/attendance.ts';
import { call, withQuery } from '#client/console/api/call.ts';
import { useChange, useRead } from '#client/console/api/queries.ts';
import { useView } from '#client/console/ui/address.ts';
import { Button, ButtonLink } from '#client/console/ui/button.tsx';
import { Dialog } from '#client/console/ui/dialog.tsx';
import { Input, Select } from '#client/console/ui/field.tsx';
import { Mail } from '#client/console/ui/mail.tsx';
import { Panel } from '#client/console/ui/screen.tsx';
import { Loaded, Notice } from '#client/console/ui/states.tsx';
import { toast } from '#client/console/ui/toast.tsx';
import { counted } from '#client/console/ui/words.tsx';
import styles from './attendance.module.css';

type Shared = { path: string; title: string | undefined };

function Preview({ path, title, onClose }: Shared & { onClose: () => void }): ReactNode {
  const [language, setLanguage] = useState('en');
  const mail = useRead<CertificateMail>(withQuery(`${path}/certificates/mail`, { title, language }));
  return (
    <Dialog title="The certificate and its mail" onClose={onClose} wide>
      <Select
        label="Language"
        hint="Each guest gets the language that they registered in."
        value={language}
        onChange={({ target }) => setLanguage(target.value)}
      >
        <option value="en">English</option>
        <option value="id">Indonesian</option>
      </Select>
      <Loaded read={mail}>
        {({ subject, html }) => (
          <>
            <div className="row">
              <ButtonLink
                icon={Download}
                href={withQuery(`/api${path}/certificates/sample`, { title, language })}
                download
              >
                Download a sample PDF
              </ButtonLink>
            </div>
            <b>{`Subject: ${subject}`}</b>
            <Mail html={html} />
          </>
        )}
      </Loaded>
    </Dialog>
  );
}

function Progress({ sending, sent, failed, respell }: Attendance['counts']): ReactNode {
  const [, changeView] = useView();
  const show = (state: string): ReactNode => <Button onClick={() => changeView({ show: state })}>Show them</Button>;
  return (
    <>
      {sending > 0 && (
        <label>
          {`${counted(sent, 'certificate')} sent, ${sending.toLocaleString('en')} to go. You can leave this screen.`}
          <progress className={styles.progress} value={sent + failed} max={sent + failed + sending} />
        </label>
      )}
      {sending === 0 && sent > 0 && <Notice tone="success">{`${counted(sent, 'certificate')} sent.`}</Notice>}
      {respell > 0 && (
        <Notice tone="warning" action={show('respell')}>
          {`The certificate’s font cannot draw ${counted(respell, 'name')}. Respell each, and it is sent. The others need not wait.`}
        </Notice>
      )}
      {failed > 0 && (
        <Notice tone="error" action={show('failed')}>
          {`${counted(failed, 'certificate')} could not be mailed. A guest’s history says why.`}
        </Notice>
      )}
    </>
  );
}

type CertificatesProps = Shared & { attendance: Attendance; onTitle: (title: string) => void };

export function Certificates({ path, attendance, title, onTitle }: CertificatesProps): ReactNode {
  const { hours, counts, has_begun, needs_title } = attendance;
  const [isPreviewing, setPreviewing] = useState(false);
  const send = useChange(async () => {
    const { queued } = await call<CertificatesSent>('POST', `${path}/certificates`, { body: { title } });
    toast(`Sending ${counted(queued, 'certificate')}.`);
  });
  if (hours === null) {
    return (
      <Panel title="Certificates">
        <p>This event gives no certificate. To send them, set the hours on the certificate in its details.</p>
        <div className="row">
          <ButtonLink to={path}>Open the details</ButtonLink>
        </div>
      </Panel>
    );
  }
  const titleError = needs_title ? send.error?.fields.title : undefined;
  return (
    <Panel title="Certificates">
      <p>{`Everyone who attended can be mailed a PDF for ${counted(hours, 'hour')}, which an employer can verify. Once sent, it keeps the title, date and hours that the event has now.`}</p>
      {needs_title && (
        <Input
          label="The event’s title on the certificate"
          hint="The certificate’s font cannot draw the event’s own title. Write it in Latin letters."
          error={titleError}
          defaultValue={title}
          onChange={({ target }) => onTitle(target.value)}
        />
      )}
      <Progress {...counts} />
      {!has_begun && <p className="muted">They can be sent once the event has begun.</p>}
      <div className="row">
        {has_begun && counts.due > 0 && (
          <Button variant="main" busy={send.isPending} onClick={() => send.mutate()}>
            {`Send ${counts.due === 1 ? 'a certificate' : 'certificates'} to ${counted(counts.due, 'person', 'people')}`}
          </Button>
        )}
        <Button icon={MailIcon} onClick={() => setPreviewing(true)}>
          Preview
        </Button>
      </div>
      {send.error && !titleError && <Notice tone="error">{send.error.message}</Notice>}
      {isPreviewing && <Preview path={path} title={title} onClose={() => setPreviewing(false)} />}
    </Panel>
  );
}
