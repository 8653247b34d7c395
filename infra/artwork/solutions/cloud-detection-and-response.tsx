import {
  BellRing,
  ChartColumn,
  Crown,
  Download,
  HardDrive,
  KeyRound,
  Lock,
  LogIn,
  Search,
  Server,
  ServerCrash,
  Siren,
} from 'lucide-react';
import { Ring } from '../kit/charts.tsx';
import { arc, polar, range, scatter, type Point } from '../kit/geometry.ts';
import { Label, Pill } from '../kit/labels.tsx';
import { Link, Stroke, Wash } from '../kit/links.tsx';
import { Dot, Node, Orbit } from '../kit/nodes.tsx';
import { Block, Panel, Row } from '../kit/panels.tsx';
import type { Scenes } from './scenes.ts';

const RADAR: Point = [150, 168];
const ATTACK_STEPS = [
  { text: 'Leaked key used', status: 'Access', time: '02:14', icon: KeyRound, tone: 'warn' },
  { text: 'Roles listed', status: 'Discovery', time: '02:16', icon: Search, tone: 'warn' },
  { text: 'Admin assumed', status: 'Escalation', time: '02:21', icon: Crown, tone: 'risk' },
  { text: 'Data copied', status: 'Exfiltration', time: '02:29', icon: Download, tone: 'risk' },
] as const;

export const cloudDetectionAndResponse: Scenes = {
  hero: (
    <>
      {[126, 86, 46].map((r) => (
        <Orbit key={r} at={RADAR} r={r} tone="safe" />
      ))}
      <Stroke d="M24 168h252M150 42v252" width={1} />
      {range(6).map((trail) => (
        <Wash key={trail} d={`${arc(RADAR, 126, 2 + trail * 11, 68)}L${RADAR.join(' ')}z`} tone="safe" opacity={0.08} />
      ))}
      <Link from={RADAR} to={polar(RADAR, 126, 68)} tone="safe" width={2.5} />
      {range(8).map((blip) => (
        <Dot key={blip} at={polar(RADAR, 58 + scatter(blip) * 56, 104 + blip * 33)} tone="info" r={4} />
      ))}
      <Dot at={RADAR} tone="safe" />
      <Link from={[204, 98]} to={[292, 98]} tone="risk" width={2} dashed />
      <Dot at={[204, 98]} tone="risk" r={9} halo />
      <Stroke d="M316 98v140" tone="muted" />
      <Row at={[292, 98]} width={168} icon={LogIn} text="New sign-in" tone="warn" card />
      <Row at={[292, 168]} width={168} icon={KeyRound} text="Key created" tone="warn" card />
      <Row at={[292, 238]} width={168} icon={Download} text="Bulk download" tone="risk" card />
    </>
  ),
  anomaly: (
    <>
      <Panel box={[28, 28, 424, 280]} title="Storage reads by one role" icon={ChartColumn} />
      <Block box={[44, 212, 392, 76]} tone="safe" strength={0.12} />
      <Stroke d="M46 212h388" tone="safe" width={1.5} dashed />
      {range(22).map((hour) => {
        const spike = { 16: 124, 17: 188, 18: 156 }[hour];
        const height = spike ?? 24 + scatter(hour) * 40;
        return (
          <Block
            key={hour}
            box={[52 + hour * 17.4, 286 - height, 11, height]}
            tone={spike ? 'risk' : 'safe'}
            strength={spike ? 1 : 0.7}
          />
        );
      })}
      <Label at={[52, 196]} text="Usual range" tone="safe" anchor="start" />
      <Pill at={[332, 112]} text="Out of character" tone="risk" icon={Siren} anchor="end" />
    </>
  ),
  timeline: (
    <>
      <Stroke d="M96 30v276" tone="muted" />
      {ATTACK_STEPS.map(({ time, ...step }, index) => (
        <g key={time}>
          <Label at={[74, 60 + index * 72]} text={time} tone="muted" anchor="end" />
          <Dot at={[96, 60 + index * 72]} tone={step.tone} r={6} halo />
          <Row at={[124, 60 + index * 72]} width={330} {...step} card />
        </g>
      ))}
    </>
  ),
  containment: (
    <>
      {[56, 168, 280].map((y) => (
        <g key={y}>
          <Link from={[46, y]} to={[150, 168]} tone="muted" gap={26} dashed />
          <Node at={[46, y]} icon={Server} tone="muted" size={36} />
        </g>
      ))}
      <Node at={[166, 168]} icon={ServerCrash} tone="risk" size={92} round />
      <Ring at={[166, 168]} r={54} share={1} />
      <Pill at={[166, 252]} text="Isolated" icon={Lock} />
      <Row at={[252, 98]} width={204} icon={KeyRound} text="Key revoked" tone="safe" mark="pass" card />
      <Row at={[252, 168]} width={204} icon={HardDrive} text="Disk preserved" tone="safe" mark="pass" card />
      <Row at={[252, 238]} width={204} icon={BellRing} text="On-call paged" tone="safe" mark="pass" card />
    </>
  ),
};
