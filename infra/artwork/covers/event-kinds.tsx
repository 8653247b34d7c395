// Covers, stand-in portraits and stand-in logos for the sample events that show the optional fields.
import {
  Cloud,
  Database,
  FileText,
  KeyRound,
  Landmark,
  Lock,
  MessageCircle,
  Play,
  Server,
  UserRound,
  Video,
} from 'lucide-react';
import { Meter, Ring } from '../kit/charts.tsx';
import { polar, range } from '../kit/geometry.ts';
import { Icon, Label } from '../kit/labels.tsx';
import { Link } from '../kit/links.tsx';
import { Mark, Node, Orbit } from '../kit/nodes.tsx';
import { LIGHT, type Tone } from '../kit/palette.ts';
import { Lines, Panel, Window } from '../kit/panels.tsx';
import { Hexagon, Magnifier, Silhouette } from '../kit/solids.tsx';
import { cover, type Cover } from './cover.ts';

function portrait(tone: Tone, wash: string): Cover {
  return {
    scene: <Icon at={[60, 60]} icon={UserRound} size={68} tone={tone} />,
    canvas: {
      width: 120,
      height: 120,
      pixels: { width: 480, height: 480 },
      palette: { ...LIGHT, backdrop: [wash, wash], dots: wash },
    },
  };
}

function logo(letter: string, tone: Tone, icon: typeof Cloud): Cover {
  const white = '#ffffff';
  return {
    scene: (
      <>
        <Hexagon at={[34, 36]} r={24} tone={tone} icon={icon} />
        <Label at={[68, 36]} text={`Sample partner ${letter}`} size={20} anchor="start" room={180} />
      </>
    ),
    canvas: {
      width: 250,
      height: 72,
      pixels: { width: 1000, height: 288 },
      palette: { ...LIGHT, backdrop: [white, white], dots: white },
    },
  };
}

export const EVENT_KIND_PICTURES: Record<string, Cover> = {
  'threat-hunting-lab': cover(
    'violet',
    <>
      <Window box={[56, 36, 290, 198]} />
      <Lines at={[82, 86]} widths={[180, 140, 210, 120, 190, 150]} step={24} />
      <Magnifier at={[336, 128]} r={58} />
      <Node at={[336, 128]} icon={KeyRound} tone="risk" size={52} mark="alert" />
    </>,
  ),
  'data-protection-forum': cover(
    'blue',
    <>
      <Orbit at={[240, 135]} r={104} tone="info" dashed />
      <Link from={[92, 135]} to={[388, 135]} tone="muted" dashed />
      <Silhouette shape="shield" at={[240, 135]} r={66} icon={Database} />
      <Node at={[92, 135]} icon={UserRound} tone="info" size={58} round />
      <Node at={[388, 135]} icon={Video} tone="info" size={58} round />
    </>,
  ),
  'banking-roundtable-k7q2m9xw4t': cover(
    'ink',
    <>
      <Orbit at={[240, 135]} r={94} tone="warn" dashed />
      {range(10).map((seat) => (
        <Node key={seat} at={polar([240, 135], 94, seat * 36)} icon={UserRound} tone="muted" size={34} round />
      ))}
      <Node at={[240, 135]} icon={Landmark} tone="warn" size={84} round halo />
      <Node at={[272, 167]} icon={Lock} tone="safe" size={32} />
    </>,
  ),
  'cloud-security-office-hours': cover(
    'teal',
    <>
      <Window box={[96, 40, 288, 190]} />
      <Node at={[240, 128]} icon={Video} tone="safe" size={76} round halo />
      <Meter at={[124, 204]} width={232} share={0.35} />
      <Node at={[88, 100]} icon={MessageCircle} tone="info" size={50} />
      <Node at={[392, 160]} icon={MessageCircle} tone="warn" size={50} />
    </>,
  ),
  'cloud-posture-briefing': cover(
    'amber',
    <>
      <Ring at={[140, 135]} r={66} share={0.82} tone="safe" />
      <Node at={[140, 135]} icon={Play} tone="safe" size={78} round />
      <Panel box={[256, 60, 168, 150]} />
      <Lines at={[302, 98]} widths={[96, 72, 88]} step={36} />
      {range(3).map((line) => (
        <Mark key={line} at={[282, 98 + line * 36]} verdict="pass" />
      ))}
      <Node at={[416, 204]} icon={FileText} tone="warn" size={44} />
    </>,
  ),
  'speaker-1': portrait('safe', '#b9e6df'),
  'speaker-2': portrait('info', '#c2d9f7'),
  'speaker-3': portrait('warn', '#f7ddb9'),
  'partner-a': logo('A', 'info', Cloud),
  'partner-b': logo('B', 'warn', Server),
};
