import {
  BrainCircuit,
  ClipboardList,
  Database,
  IdCard,
  KeyRound,
  NotebookText,
  Package,
  Plug,
  SlidersHorizontal,
  Table,
  VenetianMask,
} from 'lucide-react';
import { Network, Toggle } from '../kit/charts.tsx';
import { Label, Pill } from '../kit/labels.tsx';
import { Link } from '../kit/links.tsx';
import { Node, Orbit } from '../kit/nodes.tsx';
import { Lines, Panel, Row } from '../kit/panels.tsx';
import { Silhouette } from '../kit/solids.tsx';
import type { Scenes } from './scenes.ts';

const AI_ASSETS = [
  { label: 'Models', icon: BrainCircuit, approved: true },
  { label: 'Notebooks', icon: NotebookText, approved: false },
  { label: 'Vector stores', icon: Database, approved: true },
  { label: 'Libraries', icon: Package, approved: true },
  { label: 'Datasets', icon: Table, approved: true },
  { label: 'Endpoints', icon: Plug, approved: false },
];

export const aiSecurityPostureManagement: Scenes = {
  hero: (
    <>
      <Link from={[60, 92]} to={[140, 130]} curve="x" tone="info" />
      <Link from={[60, 232]} to={[140, 194]} curve="x" tone="warn" />
      <Link from={[340, 160]} to={[420, 160]} tone="safe" />
      <Silhouette shape="shield" at={[244, 162]} r={112} />
      <Network at={[244, 152]} layers={[3, 4, 4, 2]} step={[52, 40]} />
      <Node at={[58, 92]} icon={Database} label="Data" />
      <Node at={[58, 232]} icon={KeyRound} tone="warn" label="API key" />
      <Node at={[422, 160]} icon={Plug} tone="safe" label="Endpoint" />
    </>
  ),
  inventory: (
    <>
      <Panel box={[28, 24, 424, 288]} title="AI bill of materials" icon={ClipboardList} />
      <Pill at={[440, 45]} text="50+ AI tools" anchor="end" />
      {AI_ASSETS.map(({ approved, ...asset }, index) => (
        <Node
          key={asset.label}
          at={[106 + (index % 3) * 134, 118 + Math.floor(index / 3) * 114]}
          {...asset}
          size={58}
          tone={approved ? 'info' : 'risk'}
          mark={approved ? 'pass' : 'alert'}
        />
      ))}
    </>
  ),
  settings: (
    <>
      <Orbit at={[108, 140]} r={82} tone="info" />
      <Network at={[108, 140]} layers={[2, 3, 2]} step={[48, 40]} tone="info" />
      <Panel box={[212, 34, 240, 196]} title="Model endpoint" icon={SlidersHorizontal} />
      {['Encryption', 'Logging', 'Public access'].map((setting, index) => (
        <g key={setting}>
          <Label at={[230, 104 + index * 48]} text={setting} tone={index === 2 ? 'risk' : 'text'} anchor="start" />
          <Toggle at={[412, 104 + index * 48]} tone={index === 2 ? 'risk' : 'safe'} />
        </g>
      ))}
      <Link from={[108, 224]} to={[108, 258]} tone="risk" dashed />
      <Row
        at={[28, 280]}
        width={424}
        icon={KeyRound}
        text="API key found in demo.ipynb"
        tone="risk"
        status="Rotate"
        card
      />
    </>
  ),
  'training-data': (
    <>
      <Panel box={[28, 28, 196, 176]} title="Training set" icon={Table} />
      <Lines at={[46, 92]} widths={[150, 120]} />
      <Pill at={[44, 138]} text="Personal data" tone="warn" icon={IdCard} anchor="start" />
      <Lines at={[46, 168]} widths={[136, 156]} />
      <Link from={[232, 122]} to={[278, 122]} tone="info" arrow />
      <Orbit at={[370, 122]} r={84} tone="safe" />
      <Network at={[370, 122]} layers={[3, 4, 2]} step={[46, 32]} />
      <Label at={[370, 226]} text="Model" />
      <Link from={[80, 250]} to={[80, 216]} tone="risk" arrow />
      <Node at={[80, 280]} icon={VenetianMask} tone="risk" label="An outsider can write to it" side="right" round />
    </>
  ),
};
