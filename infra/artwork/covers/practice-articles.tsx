import {
  ArrowLeftRight,
  Award,
  Binary,
  Check,
  ChevronsUp,
  Crown,
  FingerprintPattern,
  FolderGit2,
  Footprints,
  KeyRound,
  Lock,
  Pencil,
  Puzzle,
  RotateCw,
  Scale,
  ShieldCheck,
  Terminal,
  Ticket,
  UserRound,
  UserRoundCog,
} from 'lucide-react';
import { arc, grid, polar, range, scatter } from '../kit/geometry.ts';
import { Icon } from '../kit/labels.tsx';
import { Link, Stroke, Wash } from '../kit/links.tsx';
import { Dot, Mark, Node, Orbit } from '../kit/nodes.tsx';
import { Block, Lines, Panel, Window } from '../kit/panels.tsx';
import { Cylinder, Hexagon, Magnifier, Prism, Silhouette } from '../kit/solids.tsx';
import { cover, type Cover } from './cover.ts';

const WITHDRAWN_RIGHTS = [
  { icon: Ticket, at: [84, 70] },
  { icon: Crown, at: [64, 170] },
  { icon: Terminal, at: [396, 58] },
  { icon: ChevronsUp, at: [420, 135] },
  { icon: Pencil, at: [396, 212] },
] as const;

export const IDENTITY_COVERS: Record<string, Cover> = {
  'first-hour-after-a-key-leaks': cover(
    'amber',
    <>
      {range(12).map((hour) => (
        <Link
          key={hour}
          from={polar([240, 135], 92, hour * 30)}
          to={polar([240, 135], 104, hour * 30)}
          tone="warn"
          width={3}
        />
      ))}
      <Wash d={`${arc([240, 135], 84, 0, 110)}L240 135z`} tone="risk" opacity={0.55} />
      <Orbit at={[240, 135]} r={84} tone="warn" />
      <Node at={[240, 135]} icon={KeyRound} tone="warn" size={88} round />
      <Stroke d="M98 135h26M356 135h26" tone="muted" dashed />
      <Node at={[66, 135]} icon={FolderGit2} tone="risk" mark="alert" />
      <Node at={[414, 135]} icon={RotateCw} tone="safe" mark="pass" />
    </>,
  ),
  'least-privilege-without-outages': cover(
    'sky',
    <>
      <Link from={[128, 135]} to={[186, 135]} tone="safe" arrow />
      <Node at={[88, 135]} icon={UserRoundCog} size={80} round halo />
      {grid([224, 73], 4, 3, [62, 62]).map((at, door) => {
        const needed = door === 4 || door === 5;
        return (
          <Node
            key={at.join()}
            at={at}
            icon={needed ? KeyRound : Lock}
            tone={needed ? 'safe' : 'muted'}
            size={46}
            mark={needed ? 'pass' : undefined}
          />
        );
      })}
    </>,
  ),
  'phishing-resistant-mfa': cover(
    'violet',
    <>
      <Stroke d="M110 0v150a28 28 0 1 1-56 0v-12l14 14" tone="risk" width={5} />
      <Mark at={[110, 104]} verdict="fail" />
      <Panel box={[184, 30, 116, 208]} tone="info" />
      <Lines at={[226, 46]} widths={[32]} />
      <Icon at={[242, 122]} icon={FingerprintPattern} size={76} tone="safe" />
      <Block box={[206, 192, 72, 18]} tone="safe" />
      <Link from={[308, 135]} to={[344, 135]} tone="safe" dashed />
      <Silhouette shape="shield" at={[394, 132]} r={42} icon={Check} />
    </>,
  ),
};

export const COMPLIANCE_COVERS: Record<string, Cover> = {
  'uu-pdp-for-cloud-teams': cover(
    'mint',
    <>
      <Orbit at={[240, 135]} r={104} tone="safe" dashed />
      <Panel box={[28, 92, 120, 84]} />
      <Icon at={[58, 134]} icon={UserRound} size={42} tone="info" />
      <Lines at={[86, 118]} widths={[48, 34, 42]} />
      <Cylinder at={[398, 100]} r={44} />
      <Silhouette shape="shield" at={[240, 132]} r={68} icon={Scale} />
    </>,
  ),
  'iso-27001-and-soc-2': cover(
    'sand',
    <>
      <Silhouette shape="sheet" at={[144, 132]} r={68} tone="info" />
      <Silhouette shape="sheet" at={[336, 132]} r={68} tone="safe" />
      <Icon at={[144, 128]} icon={Award} size={72} tone="info" />
      <Lines at={[104, 184]} widths={[80, 56]} tone="info" />
      {range(3).map((line) => (
        <Mark key={line} at={[298, 116 + line * 34]} verdict="pass" />
      ))}
      <Lines at={[320, 116]} widths={[62, 46, 56]} step={34} tone="safe" />
      <Node at={[240, 135]} icon={ArrowLeftRight} tone="warn" size={46} round />
    </>,
  ),
  'audit-logs-to-keep': cover(
    'ink',
    <>
      <Window box={[52, 34, 316, 200]} />
      {range(7).map((line) => (
        <g key={line}>
          <Dot at={[74, 80 + line * 22]} r={4} tone={line === 3 ? 'risk' : 'safe'} />
          <Lines at={[90, 80 + line * 22]} widths={[40]} tone="info" />
          <Lines at={[140, 80 + line * 22]} widths={[90 + scatter(line) * 110]} tone={line === 3 ? 'risk' : 'muted'} />
        </g>
      ))}
      <Magnifier at={[356, 142]} r={54} />
      <Icon at={[356, 142]} icon={Footprints} size={56} tone="risk" />
    </>,
  ),
};

export const DEVSECOPS_COVERS: Record<string, Cover> = {
  'kubernetes-pod-hardening': cover(
    'teal',
    <>
      <Hexagon at={[240, 135]} r={108} />
      <Hexagon at={[240, 135]} r={84} />
      <Prism at={[240, 110]} r={46} height={52} icon={Lock} />
      {WITHDRAWN_RIGHTS.map((right) => (
        <Node key={right.at.join()} {...right} tone="muted" size={44} mark="fail" />
      ))}
    </>,
  ),
  'what-is-an-sbom': cover(
    'mint',
    <>
      <Prism at={[112, 100]} r={64} height={74} tone="warn" icon={Binary} />
      {range(4).map((part) => (
        <g key={part}>
          <Link from={[180, 137]} to={[262, 60 + part * 50]} curve="x" tone="muted" />
          <Panel box={[262, 41 + part * 50, 176, 38]} tone={part === 2 ? 'risk' : undefined} />
          <Icon at={[284, 60 + part * 50]} icon={Puzzle} size={20} tone={part === 2 ? 'risk' : 'safe'} />
          <Lines at={[306, 60 + part * 50]} widths={[56 + scatter(part) * 36]} />
          <Mark at={[418, 60 + part * 50]} verdict={part === 2 ? 'alert' : 'pass'} />
        </g>
      ))}
    </>,
  ),
  'pipeline-gates-that-last': cover(
    'blue',
    <>
      <Block box={[28, 200, 424, 14]} tone="info" strength={0.5} />
      {range(15).map((roller) => (
        <Dot key={roller} at={[44 + roller * 28, 226]} tone="muted" />
      ))}
      <Prism at={[76, 142]} r={34} />
      <Prism at={[160, 142]} r={34} tone="warn" />
      <Prism at={[400, 142]} r={34} tone="safe" icon={Check} />
      <Wash d="M226 80h104v120H226z" tone="safe" opacity={0.2} />
      <Stroke d="M226 196V96a20 20 0 0 1 20-20h64a20 20 0 0 1 20 20v100" tone="safe" width={8} />
      <Prism at={[278, 142]} r={34} tone="safe" />
      <Node at={[278, 68]} icon={ShieldCheck} tone="safe" size={54} round />
    </>,
  ),
};
