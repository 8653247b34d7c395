import {
  Check,
  Cloud,
  Eraser,
  FileCode,
  FolderGit2,
  GitCommitHorizontal,
  GitPullRequest,
  KeyRound,
  Layers,
  MessageSquareWarning,
  Package,
  Rocket,
  RotateCw,
} from 'lucide-react';
import { Label, Pill } from '../kit/labels.tsx';
import { Link, Route, Stroke, Wash } from '../kit/links.tsx';
import { Dot, Mark, Node } from '../kit/nodes.tsx';
import { Block, Code, Panel, Row, Zone } from '../kit/panels.tsx';
import { Silhouette } from '../kit/solids.tsx';
import type { Scenes } from './scenes.ts';

export const shiftLeftSecurity: Scenes = {
  hero: (
    <>
      <Block box={[24, 131, 432, 18]} tone="info" strength={0.16} />
      <Route
        stops={[
          [62, 140],
          [168, 140],
          [284, 140],
        ]}
        tone="info"
        gap={36}
      />
      <Link from={[336, 140]} to={[378, 140]} tone="safe" arrow />
      <Node at={[62, 140]} icon={GitCommitHorizontal} size={56} label="Commit" side="above" />
      <Node at={[168, 140]} icon={Package} size={56} label="Build" side="above" />
      <Zone box={[250, 68, 84, 144]} tone="safe" />
      <Block box={[244, 62, 96, 12]} tone="safe" />
      <Block box={[244, 206, 96, 12]} tone="safe" />
      <Silhouette shape="shield" at={[292, 138]} r={31} icon={Check} />
      <Label at={[292, 42]} text="Policy gate" size={17} />
      <Node at={[416, 140]} icon={Rocket} tone="safe" size={56} label="Deploy" side="above" />
      <Stroke d="M292 226v22a28 28 0 0 1-28 28H90a28 28 0 0 1-28-28" tone="risk" width={2.5} />
      <Link from={[62, 248]} to={[62, 182]} tone="risk" arrow />
      <Pill at={[177, 276]} text="Secret found" tone="risk" icon={KeyRound} />
    </>
  ),
  'template-review': (
    <>
      <Panel box={[28, 28, 384, 190]} title="storage.tf" icon={FileCode} />
      <Code
        at={[28, 98]}
        width={384}
        lines={[
          { text: 'resource "aws_s3_bucket_acl" "invoices" {' },
          { text: 'bucket = "invoices"', indent: 1 },
          { text: 'acl = "public-read"', indent: 1, tone: 'risk' },
          { text: '}' },
        ]}
      />
      <Mark at={[386, 154]} verdict="fail" />
      <Link from={[386, 168]} to={[386, 200]} tone="risk" />
      <Panel box={[150, 198, 302, 108]} title="Anyone could list this bucket" icon={MessageSquareWarning} tone="safe" />
      <Code at={[150, 272]} width={302} lines={[{ text: 'acl = "private"', tone: 'safe' }]} />
    </>
  ),
  secrets: (
    <>
      <Stroke d="M30 168h420" tone="info" width={3} />
      <Stroke d="M54 168c34 0 20 62 54 62h30" tone="muted" />
      <Dot at={[138, 230]} tone="muted" r={8} />
      {[54, 240, 426].map((x) => (
        <Dot key={x} at={[x, 168]} tone="info" r={8} />
      ))}
      <Link from={[140, 96]} to={[140, 144]} tone="risk" />
      <Link from={[340, 96]} to={[340, 144]} tone="muted" />
      <Row at={[36, 74]} width={208} text="+ API_KEY=••••••••" tone="risk" card />
      <Row at={[266, 74]} width={178} text="Remove the key" card />
      <Node at={[140, 168]} icon={KeyRound} tone="risk" size={46} round halo />
      <Node at={[340, 168]} icon={Eraser} tone="muted" size={46} round />
      <Link from={[164, 190]} to={[228, 254]} tone="risk" width={2} dashed />
      <Row at={[190, 276]} width={262} icon={RotateCw} text="Still in history: rotate it" tone="safe" card />
    </>
  ),
  'cloud-to-code': (
    <>
      <Route
        stops={[
          [400, 84],
          [240, 84],
          [80, 84],
        ]}
        tone="safe"
        gap={42}
        dashed
      />
      <Node at={[400, 84]} icon={Cloud} tone="risk" label="Production" side="above" mark="alert" />
      <Node at={[240, 84]} icon={Layers} label="Image" side="above" />
      <Node at={[80, 84]} icon={FolderGit2} label="Repository" side="above" />
      <Wash d="M56 110h48l270 52H36z" tone="info" />
      <Panel box={[28, 160, 354, 144]} title="Dockerfile" icon={FileCode} />
      <Code
        at={[28, 224]}
        width={354}
        lines={[
          { text: '- FROM debian:10', tone: 'risk' },
          { text: '+ FROM debian:13', tone: 'safe' },
          { text: 'COPY . /app' },
        ]}
      />
      <Node at={[388, 238]} icon={GitPullRequest} tone="safe" size={60} round mark="pass" />
    </>
  ),
};
