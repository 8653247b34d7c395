import { Database, Globe, ListChecks, Lock, ScrollText, Server, SlidersHorizontal, TrendingUp } from 'lucide-react';
import { Ring, Trend } from '../kit/charts.tsx';
import { grid, polar, range, scatter } from '../kit/geometry.ts';
import { Label, Pill } from '../kit/labels.tsx';
import { Link, Route, Stroke } from '../kit/links.tsx';
import { Dot, Mark, Node } from '../kit/nodes.tsx';
import { Block, Panel, Row } from '../kit/panels.tsx';
import { Silhouette } from '../kit/solids.tsx';
import type { Scenes } from './scenes.ts';

const SERVICES = ['Storage', 'Network', 'Identity', 'Database', 'Logging'];
const FAILING_CELLS = new Set([3, 17, 18, 24, 41]);
const DOUBTFUL_CELLS = new Set([8, 12, 29, 35, 46]);

export const cloudSecurityPostureManagement: Scenes = {
  hero: (
    <>
      {range(25).map((tick) => (
        <Link
          key={tick}
          from={polar([134, 176], 104, tick * 10 - 120)}
          to={polar([134, 176], 112, tick * 10 - 120)}
          tone={tick < 19 ? 'safe' : 'muted'}
        />
      ))}
      <Ring at={[134, 176]} r={82} share={0.76} sweep={240} />
      <Silhouette shape="shield" at={[134, 172]} r={36} icon={SlidersHorizontal} />
      <Label at={[134, 262]} text="Cloud posture" size={17} />
      <Row at={[264, 94]} width={194} icon={Lock} text="Encryption" tone="safe" mark="pass" card />
      <Row at={[264, 150]} width={194} icon={ScrollText} text="Audit logs" tone="safe" mark="pass" card />
      <Row at={[264, 206]} width={194} icon={Globe} text="Public bucket" tone="risk" mark="fail" card />
      <Pill at={[361, 262]} text="1300+ controls" tone="info" />
    </>
  ),
  controls: (
    <>
      <Panel box={[28, 28, 424, 280]} title="1300+ controls" icon={ListChecks} />
      {SERVICES.map((name, row) => (
        <Label key={name} at={[46, 102 + row * 43]} text={name} anchor="start" />
      ))}
      {grid([148, 102], 10, 5, [30.5, 43]).map(([x, y], cell) =>
        FAILING_CELLS.has(cell) ? (
          <Mark key={`${x},${y}`} at={[x, y]} verdict="fail" />
        ) : (
          <Block
            key={`${x},${y}`}
            box={[x - 11, y - 11, 22, 22]}
            tone={DOUBTFUL_CELLS.has(cell) ? 'warn' : 'safe'}
            strength={DOUBTFUL_CELLS.has(cell) ? 0.9 : 0.3 + scatter(cell) * 0.3}
          />
        ),
      )}
    </>
  ),
  context: (
    <>
      <Panel box={[28, 26, 424, 132]} />
      <Pill at={[44, 52]} text="Open port: low" tone="muted" anchor="start" />
      <Link from={[96, 104]} to={[244, 104]} gap={30} dashed />
      <Mark at={[170, 104]} verdict="fail" />
      <Node at={[96, 104]} icon={Globe} tone="muted" size={44} round />
      <Node at={[244, 104]} icon={Server} tone="muted" size={44} label="Isolated test server" side="right" />
      <Panel box={[28, 174, 424, 136]} tone="risk" />
      <Pill at={[44, 200]} text="Open port: critical" tone="risk" anchor="start" />
      <Route
        stops={[
          [96, 250],
          [244, 250],
          [378, 250],
        ]}
        tone="risk"
        gap={32}
      />
      <Node at={[96, 250]} icon={Globe} size={44} label="Internet" round />
      <Node at={[244, 250]} icon={Server} tone="risk" size={44} label="Public server" mark="alert" />
      <Node at={[378, 250]} icon={Database} tone="risk" size={44} label="Customer data" />
    </>
  ),
  drift: (
    <>
      <Panel box={[28, 28, 424, 280]} title="Posture over time" icon={TrendingUp} />
      <Trend box={[50, 96, 380, 186]} values={[0.5, 0.56, 0.6, 0.66, 0.68, 0.28, 0.3, 0.72, 0.78, 0.83, 0.88]} />
      <Stroke d="M202 155.5L240 230L278 226" tone="risk" width={3} />
      <Dot at={[240, 230]} tone="risk" halo />
      <Pill at={[240, 260]} text="Bucket made public" tone="risk" />
      <Mark at={[316, 148]} verdict="pass" />
      <Pill at={[290, 112]} text="Change reverted" />
    </>
  ),
};
