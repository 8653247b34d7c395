import {
  Activity,
  BellRing,
  Box,
  Database,
  Globe,
  HardDrive,
  KeyRound,
  Layers,
  MessagesSquare,
  Plug,
  Server,
  SlidersHorizontal,
  Ticket,
  TriangleAlert,
  Waypoints,
  Wrench,
} from 'lucide-react';
import type { Point } from '../kit/geometry.ts';
import { Label, Pill } from '../kit/labels.tsx';
import { Link, Route } from '../kit/links.tsx';
import { Node } from '../kit/nodes.tsx';
import { Lines, Panel, Row } from '../kit/panels.tsx';
import { Prism, Silhouette } from '../kit/solids.tsx';
import type { Scenes } from './scenes.ts';

const LAYERS = [
  { name: 'Data', y: 256, x: 170, icon: Database, tone: 'safe' },
  { name: 'Identities', y: 196, x: 118, icon: KeyRound, tone: 'info' },
  { name: 'Workloads', y: 136, x: 186, icon: Server, tone: 'safe' },
  { name: 'Configuration', y: 76, x: 134, icon: SlidersHorizontal, tone: 'info' },
] as const;

export const cloudNativeApplicationProtectionPlatform: Scenes = {
  hero: (
    <>
      {LAYERS.map(({ name, y, tone }) => (
        <g key={name}>
          <Prism at={[156, y]} r={128} height={9} slope={0.34} tone={tone} />
          <Link from={[292, y + 4]} to={[326, y + 4]} tone="muted" dashed />
          <Label at={[336, y + 4]} text={name} size={17} anchor="start" />
        </g>
      ))}
      <Route stops={LAYERS.map(({ x, y }): Point => [x, y + 6]).toReversed()} gap={23} tone="risk" />
      {LAYERS.map(({ name, x, y, icon }) => (
        <Node key={name} at={[x, y + 6]} icon={icon} tone="risk" size={36} round halo />
      ))}
    </>
  ),
  'one-model': (
    <>
      {['AWS', 'Azure', 'Google Cloud'].map((name, index) => (
        <g key={name}>
          <Link from={[132, 64 + index * 96]} to={[222, 144 + index * 24]} curve="x" tone="safe" arrow />
          <Silhouette shape="cloud" at={[84, 60 + index * 96]} r={40} tone="info" />
          <Label at={[84, 100 + index * 96]} text={name} />
        </g>
      ))}
      <Panel box={[230, 44, 222, 248]} title="One inventory" icon={Layers} />
      <Row at={[230, 114]} width={222} icon={Server} text="Workloads" mark="pass" />
      <Row at={[230, 163]} width={222} icon={KeyRound} text="Identities" mark="pass" />
      <Row at={[230, 212]} width={222} icon={Database} text="Data stores" mark="pass" />
      <Row at={[230, 261]} width={222} icon={Waypoints} text="Networks" mark="pass" />
    </>
  ),
  'attack-path': (
    <>
      <Link from={[180, 128]} to={[300, 62]} dashed />
      <Link from={[294, 218]} to={[408, 280]} dashed />
      <Node at={[300, 62]} icon={HardDrive} tone="muted" size={36} />
      <Node at={[408, 280]} icon={Box} tone="muted" size={36} />
      <Route
        stops={[
          [66, 218],
          [180, 128],
          [294, 218],
          [398, 128],
        ]}
        tone="risk"
        gap={42}
      />
      <Node at={[66, 218]} icon={Globe} label="Internet" round />
      <Node at={[180, 128]} icon={Server} tone="risk" label="Web server" side="above" mark="alert" />
      <Node at={[294, 218]} icon={KeyRound} tone="warn" label="Admin role" />
      <Node at={[398, 128]} icon={Database} tone="risk" label="Customer data" side="above" halo />
      <Link from={[180, 276]} to={[180, 166]} tone="safe" dashed arrow />
      <Pill at={[180, 292]} text="Patch here to break it" icon={Wrench} />
    </>
  ),
  integrations: (
    <>
      <Panel box={[28, 112, 156, 112]} title="Critical alert" icon={TriangleAlert} tone="risk" />
      <Lines at={[46, 174]} widths={[118, 90, 104]} />
      {[
        { text: 'Ticket', icon: Ticket },
        { text: 'Chat', icon: MessagesSquare },
        { text: 'SIEM', icon: Activity },
        { text: 'On-call', icon: BellRing },
      ].map((target, index) => (
        <g key={target.text}>
          <Link from={[186, 168]} to={[278, 63 + index * 70]} curve="x" tone="safe" arrow />
          <Row at={[286, 63 + index * 70]} width={166} {...target} mark="pass" card />
        </g>
      ))}
      <Pill at={[106, 262]} text="50+ integrations" icon={Plug} />
    </>
  ),
};
