import { Archive, Lightbulb, Rocket, Search, Sparkles, TriangleAlert, UserRoundCheck, Wrench } from 'lucide-react';
import { range, scatter } from '../kit/geometry.ts';
import { Icon, Label, Pill } from '../kit/labels.tsx';
import { Link, Route, Stroke, Wash } from '../kit/links.tsx';
import { Node, Orbit } from '../kit/nodes.tsx';
import { Block, Code, Lines, Panel, Row } from '../kit/panels.tsx';
import type { Scenes } from './scenes.ts';

const RESULTS = [
  { text: 'Answer', icon: Search },
  { text: 'Explanation', icon: Lightbulb },
  { text: 'Drafted fix', icon: Wrench },
];

export const aiDrivenCloudSecurity: Scenes = {
  hero: (
    <>
      {(['warn', 'risk', 'muted', 'warn', 'risk'] as const).map((tone, index) => {
        const [x, y] = [24 + (index % 2) * 14, 60 + index * 54];
        return (
          <g key={y}>
            <Link from={[x + 92, y]} to={[190, 168]} curve="x" tone="muted" width={1.5} />
            <Panel box={[x, y - 18, 92, 36]} />
            <Icon at={[x + 20, y]} icon={TriangleAlert} size={18} tone={tone} />
            <Lines at={[x + 38, y - 5]} widths={[42, 28]} step={11} />
          </g>
        );
      })}
      {RESULTS.map((result, index) => (
        <g key={result.text}>
          <Link from={[260, 168]} to={[314, 88 + index * 80]} curve="x" tone="safe" />
          <Row at={[314, 88 + index * 80]} width={146} {...result} tone="safe" card />
        </g>
      ))}
      <Orbit at={[222, 168]} r={64} tone="safe" dashed />
      <Node at={[222, 168]} icon={Sparkles} tone="safe" size={88} round halo />
    </>
  ),
  ask: (
    <>
      <Panel box={[28, 28, 424, 56]} tone="safe" />
      <Row at={[34, 56]} width={412} icon={Sparkles} text="Which public buckets hold personal data?" tone="safe" />
      {['Type: bucket', 'Access: public', 'Data: personal'].map((filter, index) => (
        <g key={filter}>
          <Link from={[240, 88]} to={[102 + index * 138, 130]} curve="y" tone="info" width={1.5} />
          <Pill at={[102 + index * 138, 142]} text={filter} tone="info" />
        </g>
      ))}
      <Panel box={[28, 180, 424, 124]} />
      <Row at={[34, 212]} width={410} icon={Archive} text="kyc-uploads" tone="risk" status="Identity cards" />
      <Stroke d="M44 242h392" width={1} />
      <Row at={[34, 272]} width={410} icon={Archive} text="campaign-lists" tone="warn" status="Email addresses" />
    </>
  ),
  explain: (
    <>
      <Panel box={[26, 44, 140, 248]} title="policy.json" />
      {range(14).map((line) => (
        <Block
          key={line}
          box={[40 + (line % 4) * 8, 100 + line * 13, 40 + scatter(line) * 48, 5]}
          tone={line === 6 || line === 7 ? 'risk' : 'muted'}
          strength={0.6}
        />
      ))}
      <Wash d="M168 172l70-126v244l-70-92z" tone="safe" />
      <Node at={[196, 184]} icon={Sparkles} tone="safe" size={42} round />
      {(
        [
          { heading: 'What is wrong', text: 'Any account can read it', tone: 'risk' },
          { heading: 'Why it matters', text: 'It holds invoices', tone: 'warn' },
          { heading: 'What to do', text: 'Allow only billing', tone: 'safe' },
        ] as const
      ).map(({ heading, text, tone }, index) => (
        <g key={heading}>
          <Panel box={[238, 44 + index * 87, 216, 74]} />
          <Label at={[256, 68 + index * 87]} text={heading} size={14} weight={700} tone={tone} anchor="start" />
          <Label at={[256, 94 + index * 87]} text={text} anchor="start" room={190} />
        </g>
      ))}
    </>
  ),
  'drafted-fix': (
    <>
      <Panel box={[28, 28, 424, 184]} title="Drafted fix" icon={Sparkles} />
      <Pill at={[440, 49]} text="Terraform" tone="info" anchor="end" />
      <Code
        at={[28, 98]}
        width={424}
        lines={[
          { text: 'from_port = 22' },
          { text: 'to_port = 22' },
          { text: '- cidr_blocks = ["0.0.0.0/0"]', tone: 'risk' },
          { text: '+ cidr_blocks = ["10.20.0.0/16"]', tone: 'safe' },
        ]}
      />
      <Route
        stops={[
          [96, 258],
          [240, 258],
          [384, 258],
        ]}
        tone="muted"
        gap={34}
      />
      <Node at={[96, 258]} icon={Sparkles} tone="safe" size={42} label="Drafted" round mark="pass" />
      <Node at={[240, 258]} icon={UserRoundCheck} tone="warn" size={42} label="Your approval" round />
      <Node at={[384, 258]} icon={Rocket} tone="muted" size={42} label="Applied" round />
    </>
  ),
};
