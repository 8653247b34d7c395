import { ArrowDownLeft, ArrowUpRight, Braces, CalendarDays, Globe, LockOpen, VenetianMask } from 'lucide-react';
import { Pill } from '../kit/labels.tsx';
import { Link, Stroke } from '../kit/links.tsx';
import { Node } from '../kit/nodes.tsx';
import { Code, Panel, Row, Zone } from '../kit/panels.tsx';
import type { Scenes } from './scenes.ts';

const ENDPOINTS = [
  { text: '/v2/orders', tone: 'safe', status: 'Managed' },
  { text: '/v2/customers', tone: 'safe', status: 'Managed' },
  { text: '/v1/customers', tone: 'warn', status: 'Deprecated' },
  { text: '/internal/export', tone: 'risk', status: 'Shadow' },
] as const;
const KNOWN_PATHS = ['/orders', '/customers', '/payments'];

export const apiSecurity: Scenes = {
  hero: (
    <>
      <Link from={[92, 126]} to={[144, 126]} tone="safe" arrow />
      {['GET /orders', 'POST /login', 'PUT /profile'].map((text, index) => (
        <g key={text}>
          <Link from={[220, 126]} to={[276, 62 + index * 64]} curve="x" tone="safe" />
          <Row at={[276, 62 + index * 64]} width={180} text={text} mark="pass" card />
        </g>
      ))}
      <Stroke d="M60 156v86a30 30 0 0 0 30 30" tone="risk" width={2.5} />
      <Link from={[90, 272]} to={[268, 272]} tone="risk" arrow />
      <Row at={[276, 272]} width={180} text="GET /v1/export" tone="risk" mark="alert" card />
      <Pill at={[168, 272]} text="Shadow API" tone="risk" />
      <Node at={[60, 126]} icon={Globe} size={56} label="Internet" side="above" round />
      <Node at={[188, 126]} icon={Braces} tone="safe" size={64} label="Gateway" halo />
    </>
  ),
  inventory: (
    <>
      {ENDPOINTS.map((endpoint, index) => (
        <g key={endpoint.text}>
          <Stroke d={`M56 78V${104 + index * 56}a14 14 0 0 0 14 14h40`} tone="muted" />
          <Row at={[110, 118 + index * 56]} width={342} icon={Braces} {...endpoint} card />
        </g>
      ))}
      <Node at={[56, 54]} icon={Globe} label="api.shop.example" side="right" />
    </>
  ),
  exposure: (
    <>
      <Panel box={[28, 28, 270, 116]} title="Request" icon={ArrowUpRight} />
      <Code
        at={[28, 92]}
        width={270}
        lines={[{ text: 'GET /v1/customers/42' }, { text: 'Authorization: none', tone: 'warn' }]}
      />
      <Link from={[306, 80]} to={[356, 80]} tone="risk" arrow />
      <Node at={[396, 80]} icon={LockOpen} tone="risk" size={60} mark="alert" />
      <Link from={[396, 120]} to={[396, 166]} tone="risk" arrow />
      <Panel box={[182, 176, 270, 128]} title="200 OK" icon={ArrowDownLeft} tone="risk" />
      <Code
        at={[182, 246]}
        width={270}
        lines={[
          { text: '"name": "S•••• W•••••"', tone: 'risk' },
          { text: '"card": "4••• •••• ••••"', tone: 'risk' },
        ]}
      />
      <Node at={[92, 232]} icon={VenetianMask} tone="muted" label="Anyone" round />
      <Link from={[174, 232]} to={[128, 232]} tone="risk" arrow />
    </>
  ),
  changes: (
    <>
      {['Yesterday', 'Today'].map((day, column) => (
        <g key={day}>
          <Panel box={[28 + column * 240, 40, 184, 250]} title={day} icon={CalendarDays} />
          {KNOWN_PATHS.map((path, row) => (
            <Row
              key={path}
              at={[28 + column * 240, 112 + row * 46]}
              width={184}
              icon={Braces}
              text={path}
              tone="muted"
            />
          ))}
        </g>
      ))}
      <Link from={[222, 164]} to={[258, 164]} tone="muted" arrow />
      <Zone box={[40, 232, 160, 42]} />
      <Row at={[278, 253]} width={164} text="/debug" tone="risk" status="New" card />
    </>
  ),
};
