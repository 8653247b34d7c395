import {
  Activity,
  Bug,
  Camera,
  Cpu,
  Eraser,
  Eye,
  EyeOff,
  KeyRound,
  Package,
  Plug,
  ScanSearch,
  Server,
} from 'lucide-react';
import { Trend } from '../kit/charts.tsx';
import { grid } from '../kit/geometry.ts';
import { Icon, Label, Pill } from '../kit/labels.tsx';
import { Link, Route, Stroke, Wash } from '../kit/links.tsx';
import { Node } from '../kit/nodes.tsx';
import { Panel } from '../kit/panels.tsx';
import { Cylinder, Prism } from '../kit/solids.tsx';
import type { Scenes } from './scenes.ts';

const STEPS = [
  { label: 'Connect', icon: Plug, at: [72, 110] },
  { label: 'Snapshot', icon: Camera, at: [184, 216] },
  { label: 'Analyze', icon: ScanSearch, at: [296, 110] },
  { label: 'Delete', icon: Eraser, at: [408, 216] },
] as const;
const WITHOUT_AGENT = new Set([2, 4, 7, 9]);
const STEADY_LOAD = [0.3, 0.34, 0.28, 0.33, 0.3, 0.35, 0.29, 0.32, 0.3, 0.34, 0.28, 0.33, 0.31, 0.29, 0.33];

export const agentlessSidescanning: Scenes = {
  hero: (
    <>
      <Prism at={[104, 126]} r={68} height={84} icon={Server} />
      <Pill at={[104, 62]} text="Still running" icon={Activity} />
      <Label at={[104, 286]} text="Workload" size={17} />
      <Link from={[184, 206]} to={[254, 206]} tone="info" dashed arrow />
      <Icon at={[218, 180]} icon={Camera} size={26} tone="info" />
      <Cylinder at={[348, 186]} r={80} bands={2} band={24} tone="safe" />
      <Wash d="M336 86h24l68 100a80 27 0 0 1-160 0z" tone="safe" opacity={0.2} />
      <Stroke d="M336 86L268 186M360 86l68 100" tone="safe" width={1} dashed />
      <Node at={[348, 62]} icon={ScanSearch} tone="safe" size={58} halo />
      <Node at={[306, 180]} icon={Bug} tone="risk" size={32} round />
      <Node at={[350, 190]} icon={KeyRound} tone="warn" size={32} round />
      <Node at={[392, 178]} icon={Package} size={32} round />
      <Label at={[348, 286]} text="Snapshot" size={17} />
    </>
  ),
  steps: (
    <>
      <Route stops={STEPS.map(({ at }) => at)} tone="safe" gap={52} />
      {STEPS.map((step, index) => (
        <Node
          key={step.label}
          {...step}
          label={`${index + 1}. ${step.label}`}
          tone={index === 2 ? 'safe' : 'info'}
          size={72}
          side={index % 2 ? 'below' : 'above'}
        />
      ))}
      <Pill at={[296, 216]} text="Read-only" icon={Eye} />
      <Link from={[296, 156]} to={[296, 198]} tone="safe" dashed />
    </>
  ),
  coverage: (
    <>
      {['With agents', 'With snapshots'].map((title, side) => (
        <g key={title}>
          <Panel box={[26 + side * 222, 28, 206, 280]} title={title} tone={side ? 'safe' : undefined} />
          {grid([69 + side * 222, 104], 3, 4, [60, 56]).map((at, machine) => {
            const missed = side === 0 && WITHOUT_AGENT.has(machine);
            return (
              <Node key={at.join()} at={at} icon={missed ? EyeOff : Server} tone={missed ? 'risk' : 'safe'} size={40} />
            );
          })}
        </g>
      ))}
    </>
  ),
  'no-load': (
    <>
      <Panel box={[28, 24, 424, 136]} title="Load, scanning on the host" icon={Cpu} />
      <Trend
        box={[46, 78, 388, 68]}
        values={STEADY_LOAD.map((load, index) => (index % 5 === 2 ? 0.95 : load))}
        tone="risk"
      />
      <Panel box={[28, 176, 424, 136]} title="Load, scanning a snapshot" icon={Camera} tone="safe" />
      <Trend box={[46, 230, 388, 68]} values={STEADY_LOAD} />
    </>
  ),
};
