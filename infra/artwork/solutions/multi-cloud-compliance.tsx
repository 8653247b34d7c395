import {
  Award,
  CalendarClock,
  FileCheck,
  FileText,
  Lock,
  Server,
  ShieldAlert,
  ShieldCheck,
  UserRoundCheck,
} from 'lucide-react';
import { Meter, Ring } from '../kit/charts.tsx';
import { Icon, Label } from '../kit/labels.tsx';
import { Link } from '../kit/links.tsx';
import { Mark, Node } from '../kit/nodes.tsx';
import { Block, Lines, Panel, Row } from '../kit/panels.tsx';
import { Silhouette } from '../kit/solids.tsx';
import type { Scenes } from './scenes.ts';

const FRAMEWORKS = [
  { name: 'ISO 27001', share: 0.9, tone: 'safe' },
  { name: 'PCI DSS', share: 0.62, tone: 'warn' },
  { name: 'SOC 2', share: 0.84, tone: 'safe' },
  { name: 'NIST CSF', share: 0.74, tone: 'info' },
  { name: 'CIS', share: 0.93, tone: 'safe' },
  { name: 'GDPR', share: 0.7, tone: 'info' },
] as const;

export const multiCloudCompliance: Scenes = {
  hero: (
    <>
      {(['warn', 'info', 'safe'] as const).map((tone, index) => (
        <g key={tone}>
          <Link from={[124, 76 + index * 94]} to={[214, 146 + index * 24]} curve="x" tone={tone} arrow />
          <Silhouette shape="cloud" at={[76, 72 + index * 94]} r={44} tone={tone} icon={Server} />
        </g>
      ))}
      <Panel box={[240, 30, 196, 250]} />
      <Panel box={[224, 44, 196, 250]} title="Audit report" icon={FileCheck} />
      {FRAMEWORKS.slice(0, 3).map(({ name }, index) => (
        <Row key={name} at={[224, 114 + index * 42]} width={196} text={name} mark="pass" />
      ))}
      <Lines at={[240, 238]} widths={[110, 84, 98]} />
      <Node at={[412, 270]} icon={Award} tone="safe" size={68} round halo />
    </>
  ),
  frameworks: (
    <>
      {FRAMEWORKS.map(({ name, share, tone }, index) => {
        const [x, y] = [96 + (index % 3) * 144, 82 + Math.floor(index / 3) * 146];
        return (
          <g key={name}>
            <Panel box={[x - 66, y - 54, 132, 132]} />
            <Ring at={[x, y]} r={32} share={share} tone={tone} />
            <Icon at={[x, y]} icon={tone === 'warn' ? ShieldAlert : ShieldCheck} size={26} tone={tone} />
            <Label at={[x, y + 57]} text={name} />
          </g>
        );
      })}
    </>
  ),
  'map-once': (
    <>
      {[
        { name: 'ISO 27001', clause: 'Cryptography' },
        { name: 'PCI DSS', clause: 'Stored data' },
        { name: 'Your policy', clause: 'Section 4' },
      ].map(({ name, clause }, index) => {
        const x = 94 + index * 146;
        return (
          <g key={name}>
            <Link from={[240, 94]} to={[x, 182]} curve="y" tone="safe" arrow />
            <Panel box={[x - 67, 190, 134, 114]} title={name} tone={index === 2 ? 'info' : undefined} />
            <Mark at={[x + 62, 194]} verdict="pass" />
            <Label at={[x - 51, 254]} text={clause} size={14} tone="muted" anchor="start" room={110} />
            <Meter at={[x - 51, 282]} width={102} share={1} />
          </g>
        );
      })}
      <Panel box={[118, 34, 244, 60]} tone="safe" />
      <Row at={[126, 64]} width={228} icon={Lock} text="Encryption at rest" tone="safe" mark="pass" />
    </>
  ),
  evidence: (
    <>
      <Node at={[60, 168]} icon={CalendarClock} label="Monthly" />
      <Link from={[94, 168]} to={[126, 168]} tone="safe" arrow />
      {['January', 'February', 'March'].map((month, index) => (
        <Panel key={month} box={[136 + index * 16, 36 + index * 42, 176, 180]} title={month} icon={FileText} />
      ))}
      {[34, 46, 42, 60, 72].map((height, index) => (
        <Block
          key={height}
          box={[188 + index * 29, 254 - height, 20, height]}
          tone="safe"
          strength={0.4 + index * 0.15}
        />
      ))}
      <Lines at={[188, 272]} widths={[136, 92]} step={13} />
      <Link from={[354, 168]} to={[386, 168]} tone="safe" arrow />
      <Node at={[422, 168]} icon={UserRoundCheck} tone="safe" label="Auditor" round />
    </>
  ),
};
