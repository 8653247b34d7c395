import {
  Box,
  Cloud,
  Cpu,
  Crosshair,
  Database,
  Gauge,
  Gem,
  Globe,
  KeyRound,
  Lock,
  Package,
  ScanSearch,
  Server,
  TrendingUp,
  UsersRound,
  VenetianMask,
  Wrench,
} from 'lucide-react';
import { Network, Ring } from '../kit/charts.tsx';
import { polar, polyline, range, type Point } from '../kit/geometry.ts';
import { Icon } from '../kit/labels.tsx';
import { Link, Route, Stroke, Wash } from '../kit/links.tsx';
import { Mark, Node, Orbit } from '../kit/nodes.tsx';
import { Block, Lines, Panel } from '../kit/panels.tsx';
import { Cylinder, Prism } from '../kit/solids.tsx';
import { cover, type Cover } from './cover.ts';

const MESH: Point[] = [
  [64, 76],
  [150, 212],
  [236, 52],
  [330, 216],
  [424, 214],
  [338, 58],
];
const PATH: Point[] = [
  [70, 176],
  [176, 112],
  [286, 150],
  [404, 96],
];

export const CLOUD_SECURITY_COVERS: Record<string, Cover> = {
  'what-is-an-attack-path': cover(
    'coral',
    <>
      <Stroke
        d={polyline([
          [64, 76],
          [176, 112],
          [150, 212],
          [286, 150],
          [330, 216],
          [424, 214],
          [404, 96],
          [338, 58],
          [236, 52],
          [176, 112],
        ])}
        tone="muted"
        width={1.5}
        dashed
      />
      {MESH.map((at) => (
        <Node key={at.join()} at={at} icon={Box} tone="muted" size={30} round />
      ))}
      <Route stops={PATH} tone="risk" gap={39} width={3} />
      <Node at={[70, 176]} icon={VenetianMask} tone="risk" round />
      <Node at={[176, 112]} icon={Server} tone="risk" />
      <Node at={[286, 150]} icon={KeyRound} tone="warn" />
      <Node at={[404, 96]} icon={Gem} tone="safe" size={60} round halo />
    </>,
  ),
  'shared-responsibility-model': cover(
    'sky',
    <>
      {range(4).map((layer) => (
        <Prism
          key={layer}
          at={[240, 190 - layer * 40 - (layer > 1 ? 8 : 0)]}
          r={112}
          height={14}
          slope={0.32}
          tone={layer > 1 ? 'safe' : 'info'}
        />
      ))}
      <Stroke d="M88 76h32M360 184h32" tone="muted" dashed />
      <Node at={[68, 76]} icon={UsersRound} tone="safe" size={60} round />
      <Node at={[412, 184]} icon={Cloud} size={60} round />
      <Icon at={[240, 62]} icon={Database} size={34} tone="safe" />
    </>,
  ),
  'cvss-epss-and-kev': cover(
    'amber',
    <>
      {(
        [
          { icon: Gauge, share: 0.85, tone: 'warn' },
          { icon: TrendingUp, share: 0.4, tone: 'info' },
          { icon: Crosshair, share: 1, tone: 'risk' },
        ] as const
      ).map(({ icon, share, tone }, index) => (
        <g key={tone}>
          <Ring at={[100 + index * 140, 128]} r={52} share={share} sweep={260} tone={tone} />
          <Icon at={[100 + index * 140, 126]} icon={icon} size={44} tone={tone} />
          <Lines at={[68 + index * 140, 192]} widths={[64]} tone={tone} />
        </g>
      ))}
    </>,
  ),
  'agents-or-agentless': cover(
    'teal',
    <>
      <Stroke d="M240 36v198" tone="muted" dashed />
      <Prism at={[124, 96]} r={68} height={80} icon={Server} />
      <Node at={[164, 172]} icon={Cpu} tone="warn" size={44} round halo />
      <Cylinder at={[356, 168]} r={66} bands={2} band={18} tone="safe" />
      <Wash d="M346 84h20l56 84a66 22 0 0 1-132 0z" tone="safe" opacity={0.25} />
      <Node at={[356, 68]} icon={ScanSearch} tone="safe" halo />
    </>,
  ),
  'closing-public-buckets': cover(
    'sand',
    <>
      {[70, 135, 200].map((y) => (
        <Link key={y} from={[116, 135]} to={[206, y]} curve="x" tone="risk" arrow />
      ))}
      <Node at={[84, 135]} icon={Globe} tone="risk" size={68} round />
      <Block box={[218, 40, 12, 190]} tone="safe" />
      <Cylinder at={[346, 80]} r={72} bands={1} band={110} tone="info" />
      <Node at={[346, 158]} icon={Lock} tone="safe" size={56} round />
    </>,
  ),
  'backups-that-survive-ransomware': cover(
    'blue',
    <>
      <Cylinder at={[104, 98]} r={48} tone="risk" />
      <Mark at={[148, 90]} verdict="alert" />
      <Link from={[170, 118]} to={[250, 118]} tone="muted" dashed arrow />
      <Link from={[250, 154]} to={[170, 154]} tone="safe" arrow />
      <Panel box={[268, 48, 170, 170]} tone="safe" />
      <Orbit at={[353, 133]} r={64} tone="safe" />
      {range(8).map((spoke) => (
        <Link
          key={spoke}
          from={polar([353, 133], 38, spoke * 45)}
          to={polar([353, 133], 52, spoke * 45)}
          tone="safe"
          width={5}
        />
      ))}
      <Node at={[353, 133]} icon={Lock} tone="safe" size={64} round />
    </>,
  ),
  'securing-ai-projects': cover(
    'violet',
    <>
      <Network at={[240, 135]} layers={[3, 5, 5, 3]} step={[68, 44]} tone="info" />
      <Node at={[66, 72]} icon={Database} tone="safe" />
      <Node at={[66, 198]} icon={Package} tone="warn" />
      <Node at={[414, 72]} icon={Wrench} tone="warn" />
      <Node at={[414, 198]} icon={KeyRound} tone="safe" />
    </>,
  ),
};
