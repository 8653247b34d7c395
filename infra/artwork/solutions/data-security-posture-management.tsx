import {
  CreditCard,
  Database,
  FileSpreadsheet,
  FingerprintPattern,
  Globe,
  Handshake,
  HardDrive,
  HeartPulse,
  IdCard,
  KeyRound,
  Table,
  Tag,
} from 'lucide-react';
import { Icon, Label, Pill } from '../kit/labels.tsx';
import { Link, Stroke } from '../kit/links.tsx';
import { Node, Orbit } from '../kit/nodes.tsx';
import { Block, Panel, Zone } from '../kit/panels.tsx';
import { Cylinder, Magnifier } from '../kit/solids.tsx';
import type { Scenes } from './scenes.ts';

const COLUMNS = [
  { heading: 'email', kind: 'Personal', tone: 'info', values: ['s••••@••••', 'b•••@•••••', 'd•••••@•••'] },
  { heading: 'nik', kind: 'Identity', tone: 'warn', values: ['31••••••••', '32••••••••', '35••••••••'] },
  { heading: 'card', kind: 'Payment', tone: 'risk', values: ['4••• ••••', '5••• ••••', '4••• ••••'] },
] as const;

export const dataSecurityPostureManagement: Scenes = {
  hero: (
    <>
      <Cylinder at={[86, 146]} r={50} tone="info" />
      <Cylinder at={[394, 146]} r={50} tone="info" />
      <Cylinder at={[240, 92]} r={78} bands={4} band={38} tone="safe" />
      <Magnifier at={[246, 184]} r={50} tone="risk" />
      <Icon at={[246, 184]} icon={FingerprintPattern} size={58} tone="risk" />
      <Pill at={[86, 100]} text="Payment" tone="warn" icon={CreditCard} />
      <Pill at={[240, 40]} text="Personal" tone="risk" icon={IdCard} />
      <Pill at={[394, 100]} text="Health" tone="info" icon={HeartPulse} />
      <Stroke d="M86 254v26a18 18 0 0 0 18 18h272a18 18 0 0 0 18-18v-26M240 278v20" tone="muted" dashed />
    </>
  ),
  'shadow-data': (
    <>
      <Zone box={[28, 66, 160, 204]} tone="safe" title="Protected" />
      <Cylinder at={[108, 130]} r={44} tone="safe" />
      <Label at={[108, 242]} text="Production" />
      {(
        [
          { label: 'Test restore', icon: Database, tone: 'warn' },
          { label: 'Old snapshot', icon: HardDrive, tone: 'warn' },
          { label: 'Public CSV', icon: FileSpreadsheet, tone: 'risk' },
        ] as const
      ).map((copy, index) => (
        <g key={copy.label}>
          <Link from={[158, 168]} to={[280, 70 + index * 98]} curve="x" tone={copy.tone} dashed arrow />
          <Node at={[316, 70 + index * 98]} {...copy} side="right" mark="alert" />
        </g>
      ))}
    </>
  ),
  classification: (
    <>
      <Panel box={[28, 28, 424, 220]} title="export-final.csv" icon={Table} />
      {COLUMNS.map(({ heading, kind, tone, values }, column) => {
        const x = 104 + column * 136;
        return (
          <g key={heading}>
            <Block box={[x - 63, 82, 126, 154]} tone={tone} strength={0.11} />
            <Label at={[x, 102]} text={heading} weight={700} tone={tone} />
            {values.map((value, row) => (
              <Label key={138 + row * 36} at={[x, 138 + row * 36]} text={value} tone="muted" room={120} />
            ))}
            <Link from={[x, 236]} to={[x, 280]} tone={tone} />
            <Pill at={[x, 292]} text={kind} tone={tone} icon={Tag} />
          </g>
        );
      })}
    </>
  ),
  routes: (
    <>
      <Orbit at={[240, 176]} r={122} tone="safe" dashed />
      <Orbit at={[240, 176]} r={80} tone="safe" />
      <Cylinder at={[240, 136]} r={32} tone="safe" />
      <Label at={[240, 218]} text="Customer data" size={14} />
      <Link from={[106, 86]} to={[196, 146]} tone="risk" arrow />
      <Link from={[374, 86]} to={[284, 146]} tone="warn" width={2.5} arrow />
      <Link from={[102, 232]} to={[196, 182]} tone="risk" arrow />
      <Node at={[74, 68]} icon={Globe} tone="risk" label="Public link" round />
      <Node at={[406, 68]} icon={Handshake} tone="warn" label="Partner role" round />
      <Node at={[72, 248]} icon={KeyRound} tone="risk" label="Stolen key" round />
    </>
  ),
};
