import { Archive, Box, ClipboardCheck, IdCard, ShipWheel } from 'lucide-react';
import { polar, range, type Point } from '../kit/geometry.ts';
import { Label, Pill } from '../kit/labels.tsx';
import { Link, Route } from '../kit/links.tsx';
import { Node } from '../kit/nodes.tsx';
import { Panel, Row, Zone } from '../kit/panels.tsx';
import { Hexagon } from '../kit/solids.tsx';
import type { Scenes } from './scenes.ts';

const POD_OFFSETS: Point[] = [
  [-26, 0],
  [26, 0],
  [0, 45],
];
const IMAGE_LAYERS = [
  { text: 'Your code', tone: 'safe', mark: 'pass' },
  { text: 'Libraries', tone: 'safe', mark: 'pass' },
  { text: 'Runtime', tone: 'safe', mark: 'pass' },
  { text: 'Base: old OpenSSL', tone: 'risk', mark: 'fail' },
] as const;

export const containerAndKubernetesSecurity: Scenes = {
  hero: (
    <>
      {[96, 240, 384].map((x) => (
        <g key={x}>
          <Link from={[240, 100]} to={[x, 158]} curve="y" tone="info" />
          <Panel box={[x - 66, 158, 132, 130]} />
          {POD_OFFSETS.map(([across, down]) => (
            <Hexagon
              key={across}
              at={[x + across, 200 + down]}
              r={27}
              icon={Box}
              tone={x === 384 && across === 0 ? 'risk' : 'safe'}
            />
          ))}
        </g>
      ))}
      <Hexagon at={[240, 66]} r={44} tone="info" icon={ShipWheel} />
      <Label at={[292, 66]} text="Control plane" size={17} anchor="start" />
      <Pill at={[384, 296]} text="Privileged pod" tone="risk" />
    </>
  ),
  'image-layers': (
    <>
      <Zone box={[24, 34, 240, 268]} tone="info" title="Container image" />
      {IMAGE_LAYERS.map((layer, index) => (
        <Row key={layer.text} at={[38, 100 + index * 54]} width={212} {...layer} card />
      ))}
      {['Checkout', 'Search', 'Billing'].map((service, index) => (
        <g key={service}>
          <Link from={[252, 262]} to={[312, 82 + index * 90]} curve="x" tone="risk" />
          <Hexagon at={[340, 82 + index * 90]} r={31} tone="warn" icon={Box} />
          <Label at={[378, 82 + index * 90]} text={service} anchor="start" />
        </g>
      ))}
    </>
  ),
  'cluster-checks': (
    <>
      {range(6).map((pod) => (
        <Hexagon
          key={pod}
          at={polar([114, 168], 59, 30 + pod * 60)}
          r={30}
          icon={Box}
          tone={pod === 1 || pod === 3 ? 'risk' : 'safe'}
        />
      ))}
      <Hexagon at={[114, 168]} r={31} tone="info" icon={ShipWheel} />
      <Panel box={[224, 44, 230, 248]} title="CIS Benchmark" icon={ClipboardCheck} />
      <Row at={[224, 114]} width={230} text="Private API server" mark="pass" />
      <Row at={[224, 163]} width={230} text="Secrets encrypted" mark="pass" />
      <Row at={[224, 212]} width={230} text="No host mounts" mark="fail" />
      <Row at={[224, 261]} width={230} text="Network policy" mark="fail" />
    </>
  ),
  'escape-route': (
    <>
      <Zone box={[24, 28, 432, 280]} title="Cloud account" />
      <Zone box={[40, 70, 278, 222]} tone="info" title="Cluster" />
      <Zone box={[54, 112, 116, 164]} tone="safe" title="Node" />
      <Route
        stops={[
          [112, 194],
          [244, 194],
          [386, 194],
        ]}
        tone="risk"
        gap={38}
      />
      <Hexagon at={[112, 194]} r={32} tone="risk" icon={Box} />
      <Label at={[112, 242]} text="Pod" />
      <Node at={[244, 194]} icon={IdCard} tone="warn" label="Service account" />
      <Node at={[386, 194]} icon={Archive} tone="risk" label="Storage role" mark="alert" />
    </>
  ),
};
