import {
  Activity,
  AppWindow,
  Archive,
  Binary,
  Bug,
  Check,
  Cpu,
  Database,
  Files,
  FingerprintPattern,
  KeyRound,
  Package,
  ScanSearch,
  Server,
  Zap,
} from 'lucide-react';
import { Icon, Label, Pill } from '../kit/labels.tsx';
import { Link, Stroke, Wash } from '../kit/links.tsx';
import { Node } from '../kit/nodes.tsx';
import { Block, Row } from '../kit/panels.tsx';
import { Hexagon, Prism, Silhouette } from '../kit/solids.tsx';
import type { Scenes } from './scenes.ts';

export const cloudWorkloadProtectionPlatform: Scenes = {
  hero: (
    <>
      <Wash d="M36 250a204 214 0 0 1 408 0z" tone="safe" opacity={0.09} />
      <Stroke d="M36 250a204 214 0 0 1 408 0" tone="safe" />
      <Stroke d="M56 250a184 194 0 0 1 368 0" tone="safe" width={1} dashed />
      <Block box={[24, 248, 432, 8]} tone="safe" strength={0.5} />
      <Prism at={[128, 168]} r={42} height={50} icon={Server} />
      <Prism at={[240, 190]} r={42} height={28} tone="safe" />
      <Prism at={[240, 156]} r={42} height={28} tone="safe" />
      <Prism at={[240, 122]} r={42} height={28} tone="safe" />
      <Hexagon at={[352, 194]} r={45} tone="warn" icon={Zap} />
      <Silhouette shape="shield" at={[240, 48]} r={25} icon={Check} />
      <Label at={[128, 284]} text="Machines" size={17} />
      <Label at={[240, 284]} text="Containers" size={17} />
      <Label at={[352, 284]} text="Functions" size={17} />
    </>
  ),
  inside: (
    <>
      {(
        [
          { layer: 'Operating system', finding: 'End of support', tone: 'warn', icon: Cpu },
          { layer: 'Packages', finding: 'Known exploit', tone: 'risk', icon: Package },
          { layer: 'Application', finding: 'Up to date', tone: 'safe', icon: AppWindow },
          { layer: 'Files', finding: 'Private key', tone: 'warn', icon: Files },
        ] as const
      ).map(({ layer, finding, tone, icon }, index) => {
        const y = 262 - index * 66;
        return (
          <g key={layer}>
            <Prism at={[136, y]} r={104} height={12} slope={0.36} tone={tone} />
            <Icon at={[136, y + 4]} icon={icon} size={30} tone={tone} />
            <Link from={[248, y + 4]} to={[284, y + 4]} tone="muted" dashed />
            <Label at={[298, y - 10]} text={layer} anchor="start" />
            <Pill at={[296, y + 16]} text={finding} tone={tone} anchor="start" />
          </g>
        );
      })}
    </>
  ),
  malware: (
    <>
      <Silhouette shape="sheet" at={[68, 164]} r={38} tone="muted" icon={Binary} />
      <Label at={[68, 234]} text="/tmp/update" size={14} />
      {[
        { text: 'Signature', icon: FingerprintPattern },
        { text: 'Heuristics', icon: ScanSearch },
        { text: 'Behavior', icon: Activity },
      ].map((check, index) => (
        <g key={check.text}>
          <Link from={[110, 166]} to={[166, 82 + index * 84]} curve="x" tone="muted" />
          <Link from={[306, 82 + index * 84]} to={[362, 166]} curve="x" tone="risk" />
          <Row at={[166, 82 + index * 84]} width={140} {...check} tone="safe" card />
        </g>
      ))}
      <Node at={[402, 166]} icon={Bug} tone="risk" size={68} label="Cryptominer" halo mark="alert" />
    </>
  ),
  'stray-keys': (
    <>
      <Prism at={[100, 122]} r={58} height={68} tone="warn" icon={Server} />
      <Label at={[100, 244]} text="Build server" />
      <Link from={[160, 160]} to={[210, 160]} tone="warn" dashed />
      <Link from={[262, 160]} to={[346, 86]} curve="x" tone="risk" arrow />
      <Link from={[262, 160]} to={[346, 234]} curve="x" tone="risk" arrow />
      <Node at={[232, 160]} icon={KeyRound} tone="risk" label="SSH key" round halo />
      <Prism at={[394, 60]} r={38} icon={Database} />
      <Label at={[394, 140]} text="Database" />
      <Prism at={[394, 208]} r={38} icon={Archive} />
      <Label at={[394, 288]} text="Backups" />
    </>
  ),
};
