import {
  Box,
  Cloud,
  Coffee,
  Database,
  Globe,
  KeyRound,
  Lightbulb,
  Lock,
  MessageCircle,
  MessagesSquare,
  Server,
  ShieldCheck,
  ShipWheel,
  Siren,
  Terminal,
  UserRound,
  Wrench,
} from 'lucide-react';
import type { ReactElement } from 'react';
import { Meter, Ring } from '../kit/charts.tsx';
import { grid, polar, range, scatter, type Point } from '../kit/geometry.ts';
import { Link, Route, Stroke, Wash } from '../kit/links.tsx';
import { Dot, Mark, Node, Orbit } from '../kit/nodes.tsx';
import { Block, Lines, Panel, Window } from '../kit/panels.tsx';
import { Hexagon, Silhouette } from '../kit/solids.tsx';
import { cover, type Cover } from './cover.ts';

const CENTRE: Point = [240, 135];
const SKYLINE = [34, 58, 44, 86, 62, 104, 50, 38, 26, 20, 20, 28, 42, 66, 112, 78, 54, 92, 46, 32];

function Skyline(): ReactElement {
  return (
    <>
      {SKYLINE.map((height, index) => (
        <g key={index * 24}>
          <Block box={[index * 24 + 1, 256 - height, 22, height + 24]} tone="info" strength={index % 2 ? 0.26 : 0.14} />
          {grid([index * 24 + 8, 266 - height], 2, Math.floor(height / 12), [8, 12]).map(
            (at, pane) =>
              scatter(index * 31 + pane) > 0.55 && (
                <Dot key={at.join()} at={at} r={1.5} tone={pane % 3 ? 'info' : 'warn'} />
              ),
          )}
        </g>
      ))}
    </>
  );
}

const POD_RING = range(6).map((index) => polar([150, 135], 66, 30 + index * 60));
const SEATS = range(12).map((index) => polar(CENTRE, 98, index * 30));
const GUESTS: Point[] = [
  [78, 178],
  [150, 208],
  [240, 216],
  [330, 208],
  [402, 178],
];

export const EVENT_COVERS: Record<string, Cover> = {
  'cloud-security-day': cover(
    'teal',
    <>
      {[96, 140, 188].map((r) => (
        <Orbit key={r} at={[240, 122]} r={r} tone="safe" dashed={r > 100} />
      ))}
      <Skyline />
      <Silhouette shape="cloud" at={[240, 108]} r={98} tone="info" />
      <Silhouette shape="shield" at={[240, 142]} r={44} icon={Lock} />
      <Silhouette shape="cloud" at={[84, 74]} r={28} tone="info" />
      <Silhouette shape="cloud" at={[398, 62]} r={22} tone="info" />
    </>,
  ),
  'kubernetes-hardening-workshop': cover(
    'blue',
    <>
      {POD_RING.map((at, index) => (
        <Hexagon
          key={at.join()}
          at={at}
          r={33}
          tone={index === 1 ? 'warn' : 'info'}
          icon={index === 1 ? Wrench : Box}
        />
      ))}
      <Hexagon at={[150, 135]} r={35} icon={ShipWheel} />
      <Window box={[278, 58, 162, 154]} />
      <Lines at={[322, 106]} widths={[96, 70, 84]} step={28} />
      {range(3).map((line) => (
        <Mark key={line} at={[302, 106 + line * 28]} verdict="pass" />
      ))}
      <Node at={[420, 204]} icon={Terminal} tone="safe" size={44} />
    </>,
  ),
  'ciso-roundtable': cover(
    'amber',
    <>
      <Orbit at={CENTRE} r={170} tone="warn" dashed />
      <Orbit at={CENTRE} r={72} tone="warn" />
      <Orbit at={CENTRE} r={60} tone="warn" />
      {SEATS.map((at) => (
        <Node key={at.join()} at={at} icon={UserRound} tone="info" size={34} round />
      ))}
      <Silhouette shape="shield" at={CENTRE} r={30} tone="warn" icon={MessagesSquare} />
    </>,
  ),
  'cloud-security-meetup': cover(
    'violet',
    <>
      {GUESTS.map((at) => (
        <Link key={at.join()} from={[240, 100]} to={at} curve="y" tone="muted" dashed />
      ))}
      <Node at={[240, 86]} icon={Cloud} tone="safe" size={84} round halo />
      <Node at={[128, 80]} icon={Lightbulb} tone="warn" />
      <Node at={[352, 80]} icon={MessageCircle} />
      <Node at={[62, 104]} icon={Coffee} tone="muted" size={36} />
      <Node at={[418, 104]} icon={Terminal} tone="muted" size={36} />
      {GUESTS.map((at, index) => (
        <Node key={at.join()} at={at} icon={UserRound} tone={index % 2 ? 'safe' : 'info'} size={46} round />
      ))}
    </>,
  ),
  'attack-path-webinar': cover(
    'ink',
    <>
      <Window box={[56, 32, 368, 206]} />
      <Route
        stops={[
          [108, 154],
          [196, 104],
          [284, 154],
          [372, 104],
        ]}
        tone="risk"
        gap={33}
      />
      <Node at={[108, 154]} icon={Globe} size={46} round />
      <Node at={[196, 104]} icon={Server} tone="risk" size={46} mark="alert" />
      <Node at={[284, 154]} icon={KeyRound} tone="warn" size={46} />
      <Node at={[372, 104]} icon={Database} tone="safe" size={46} halo />
      <Wash d="M80 203l16 10l-16 10z" tone="safe" opacity={1} />
      <Meter at={[110, 213]} width={290} share={0.6} />
    </>,
  ),
  'incident-response-drill': cover(
    'coral',
    <>
      <Orbit at={[150, 142]} r={104} tone="risk" dashed />
      <Stroke d="M136 48h28m-14 0v14" tone="risk" width={9} />
      <Ring at={[150, 142]} r={68} share={0.68} tone="risk" />
      <Node at={[150, 142]} icon={Siren} tone="risk" size={84} round />
      <Panel box={[284, 52, 152, 166]} />
      <Stroke d="M310 82v106" />
      <Lines at={[332, 82]} widths={[80, 62, 84, 48]} step={35} />
      {range(3).map((step) => (
        <Mark key={step} at={[310, 82 + step * 35]} verdict="pass" />
      ))}
      <Dot at={[310, 187]} tone="warn" r={6} halo />
      <Node at={[428, 208]} icon={ShieldCheck} tone="safe" size={42} />
    </>,
  ),
};
