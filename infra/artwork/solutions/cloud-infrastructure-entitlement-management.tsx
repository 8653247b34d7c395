import {
  Archive,
  CalendarRange,
  Crown,
  Database,
  KeyRound,
  ListOrdered,
  Lock,
  LockOpen,
  Scissors,
  UserRoundCog,
} from 'lucide-react';
import { range, scatter } from '../kit/geometry.ts';
import { Label, Pill } from '../kit/labels.tsx';
import { Link, Stroke } from '../kit/links.tsx';
import { Node, Orbit } from '../kit/nodes.tsx';
import { Block, Code, Panel } from '../kit/panels.tsx';
import type { Scenes } from './scenes.ts';

const GRANTS = [
  { label: 'Storage', icon: Archive, tone: 'safe' },
  { label: 'Queue', icon: ListOrdered, tone: 'safe' },
  { label: 'Database', icon: Database, tone: 'muted' },
  { label: 'Secrets', icon: Lock, tone: 'muted' },
  { label: 'Admin', icon: Crown, tone: 'risk' },
] as const;

/** `share` is how often the permission was used. */
const USAGE = [
  { name: 'Read', share: 0.9 },
  { name: 'Write', share: 0.5 },
  { name: 'Delete', share: 0 },
  { name: 'Share', share: 0 },
];

export const cloudInfrastructureEntitlementManagement: Scenes = {
  hero: (
    <>
      <Orbit at={[100, 168]} r={72} tone="info" dashed />
      {GRANTS.map((grant, index) => (
        <g key={grant.label}>
          <Link
            from={[140, 168]}
            to={[316, 52 + index * 58]}
            curve="x"
            tone={grant.tone}
            dashed={grant.tone === 'muted'}
            width={2.5}
          />
          <Node at={[338, 52 + index * 58]} {...grant} size={44} side="right" />
        </g>
      ))}
      <Node at={[100, 168]} icon={UserRoundCog} size={84} round halo />
      <Label at={[100, 262]} text="App role" size={17} />
      <Pill at={[244, 96]} text="Used" />
      <Pill at={[260, 193]} text="Unused" tone="muted" />
      <Pill at={[252, 262]} text="Risky" tone="risk" />
    </>
  ),
  'effective-access': (
    <>
      <Orbit at={[188, 130]} r={96} tone="info" />
      <Orbit at={[292, 130]} r={96} tone="warn" />
      <Orbit at={[240, 214]} r={96} tone="safe" />
      <Label at={[144, 102]} text="Identity" tone="info" />
      <Label at={[144, 121]} text="policy" tone="info" />
      <Label at={[334, 102]} text="Permission" tone="warn" />
      <Label at={[334, 121]} text="boundary" tone="warn" />
      <Label at={[240, 258]} text="Organization rule" tone="safe" />
      <Stroke d="M260 178L372 282" tone="safe" dashed />
      <Node at={[240, 158]} icon={KeyRound} tone="safe" round halo />
      <Pill at={[390, 296]} text="Effective access" />
    </>
  ),
  'usage-window': (
    <>
      <Panel box={[28, 28, 424, 280]} title="Permissions used" icon={CalendarRange} />
      {USAGE.map(({ name, share }, row) => (
        <g key={name}>
          <Label at={[46, 104 + row * 46]} text={name} anchor="start" />
          {range(30).map((day) => {
            const used = scatter(row * 40 + day) < share;
            return (
              <Block
                key={day}
                box={[110 + day * 11, 90 + row * 46, 7, 28]}
                tone={used ? 'safe' : 'muted'}
                strength={used ? 1 : 0.2}
              />
            );
          })}
          {share === 0 && <Pill at={[273, 104 + row * 46]} text="Never used" tone="risk" />}
        </g>
      ))}
      <Label at={[110, 283]} text="90 days ago" size={14} tone="muted" anchor="start" />
      <Label at={[436, 283]} text="Today" size={14} tone="muted" anchor="end" />
    </>
  ),
  'right-size': (
    <>
      <Panel box={[28, 28, 250, 116]} title="Granted" icon={LockOpen} tone="risk" />
      <Code
        at={[28, 92]}
        width={250}
        lines={[
          { text: 'Action: s3:*', tone: 'risk' },
          { text: 'Resource: *', tone: 'risk' },
        ]}
      />
      <Stroke d="M92 154v50a30 30 0 0 0 30 30" tone="safe" />
      <Link from={[122, 234]} to={[168, 234]} tone="safe" arrow />
      <Panel box={[180, 164, 272, 144]} title="Needed" icon={Lock} tone="safe" />
      <Code
        at={[180, 228]}
        width={272}
        lines={[
          { text: 'Action: s3:GetObject', tone: 'safe' },
          { text: 'Action: s3:PutObject', tone: 'safe' },
          { text: 'Resource: invoices/*', tone: 'safe' },
        ]}
      />
      <Node at={[368, 76]} icon={Scissors} tone="safe" size={60} label="Least privilege" round />
    </>
  ),
};
