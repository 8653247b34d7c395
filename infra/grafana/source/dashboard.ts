import * as bargauge from '@grafana/grafana-foundation-sdk/bargauge';
import * as common from '@grafana/grafana-foundation-sdk/common';
import * as grafana from '@grafana/grafana-foundation-sdk/dashboard';
import { DataqueryBuilder } from '@grafana/grafana-foundation-sdk/prometheus';
import * as stat from '@grafana/grafana-foundation-sdk/stat';
import * as timeseries from '@grafana/grafana-foundation-sdk/timeseries';
import { series } from './promql.ts';
import { DEPLOYS, RELEASE_NAME } from './release.ts';

const GRID_WIDTH = 24;
const TAG = 'gardawan';
const DATASOURCE = { type: 'prometheus', uid: '${datasource}' };

type Threshold = [from: number | null, color: 'green' | 'orange' | 'red' | 'blue'];

export type Panel = {
  /** A figure now, a chart over time, or a bar for each series now. */
  kind: 'figure' | 'chart' | 'bars';
  title: string;
  description: string;
  unit: 'reqps' | 'ops' | 's' | 'percentunit' | 'bytes' | 'short' | 'locale';
  /** PromQL by legend. */
  queries: Record<string, string>;
  thresholds?: Threshold[];
  /** Shown when there is nothing to measure. */
  whenEmpty?: string;
};

export type Dashboard = {
  uid: string;
  title: string;
  description: string;
  from: string;
  refresh: string;
  /** Adds the Event selector, which narrows the queries that name `$event`. */
  selectsEvent?: boolean;
  /** Each section is lines of panels, which share the width of their line. */
  sections: Record<string, Panel[][]>;
};

export function badAbove(warning: number, critical: number): Threshold[] {
  return [
    [null, 'green'],
    [warning, 'orange'],
    [critical, 'red'],
  ];
}

export function badBelow(warning: number, critical: number): Threshold[] {
  return [
    [null, 'red'],
    [critical, 'orange'],
    [warning, 'green'],
  ];
}

function visualization({
  kind,
  queries,
  thresholds,
}: Panel): stat.PanelBuilder | bargauge.PanelBuilder | timeseries.PanelBuilder {
  const latest = new common.ReduceDataOptionsBuilder().calcs(['lastNotNull']);
  if (kind === 'figure') {
    // Grafana otherwise leaves a lone figure without its name.
    const isNamed = Object.keys(queries).some((legend) => legend.includes('{{'));
    return new stat.PanelBuilder()
      .reduceOptions(latest)
      .textMode(isNamed ? common.BigValueTextMode.ValueAndName : common.BigValueTextMode.Auto)
      .colorMode(thresholds ? common.BigValueColorMode.Background : common.BigValueColorMode.Value)
      .graphMode(common.BigValueGraphMode.None);
  }
  if (kind === 'bars') {
    return (
      new bargauge.PanelBuilder()
        .reduceOptions(latest)
        .orientation(common.VizOrientation.Horizontal)
        .displayMode(common.BarGaugeDisplayMode.Basic)
        // Grafana otherwise leaves a lone bar without its name.
        .displayName('${__series.name}')
    );
  }
  const limits = thresholds ? common.GraphThresholdsStyleMode.Dashed : common.GraphThresholdsStyleMode.Off;
  return new timeseries.PanelBuilder()
    .fillOpacity(10)
    .thresholdsStyle(new common.GraphThresholdsStyleConfigBuilder().mode(limits))
    .tooltip(
      new common.VizTooltipOptionsBuilder().mode(common.TooltipDisplayMode.Multi).sort(common.SortOrder.Descending),
    )
    .legend(
      new common.VizLegendOptionsBuilder()
        .showLegend(true)
        .displayMode(common.LegendDisplayMode.List)
        .placement(common.LegendPlacement.Bottom),
    );
}

function targets({ kind, queries }: Panel): DataqueryBuilder[] {
  return Object.entries(queries).map(([legend, expression], index) => {
    const query = new DataqueryBuilder()
      .refId(String.fromCodePoint(65 + index))
      .datasource(DATASOURCE)
      .expr(expression)
      .legendFormat(legend);
    // A figure from a range would go on showing its last value after the process behind it had died.
    return kind === 'chart' ? query.range() : query.instant();
  });
}

function buildPanel(panel: Panel, id: number, width: number): ReturnType<typeof visualization> {
  const steps = (panel.thresholds ?? [[null, 'blue']]).map(([value, color]) => ({ value, color }));
  const colors = panel.kind === 'chart' ? grafana.FieldColorModeId.PaletteClassic : grafana.FieldColorModeId.Thresholds;
  return visualization(panel)
    .id(id)
    .title(panel.title)
    .description(panel.description)
    .datasource(DATASOURCE)
    .targets(targets(panel))
    .unit(panel.unit)
    .min(0)
    .noValue(panel.whenEmpty ?? 'No data')
    .colorScheme(new grafana.FieldColorBuilder().mode(colors))
    .thresholds(new grafana.ThresholdsConfigBuilder().mode(grafana.ThresholdsMode.Absolute).steps(steps))
    .span(width)
    .height(panel.kind === 'figure' ? 4 : 8);
}

function selector(name: string, label: string, source: string): grafana.QueryVariableBuilder {
  return (
    new grafana.QueryVariableBuilder(name)
      .label(label)
      .datasource(DATASOURCE)
      .query(`label_values(${source}, ${name})`)
      .refresh(grafana.VariableRefresh.OnTimeRangeChanged)
      .sort(grafana.VariableSort.AlphabeticalAsc)
      .includeAll(true)
      // Matches an absent label too, as the namespace is outside Kubernetes.
      .allValue('.*')
      .current({ text: 'All', value: '$__all' })
  );
}

export function buildDashboard({ uid, title, description, from, refresh, selectsEvent, sections }: Dashboard): object {
  // oxlint-disable-next-line typescript/no-deprecated -- the classic schema, which older Grafana releases load too
  const dashboard = new grafana.DashboardBuilder(title)
    .uid(uid)
    .description(description)
    .tags([TAG])
    .readonly()
    .time({ from, to: 'now' })
    .refresh(refresh)
    .tooltip(grafana.DashboardCursorSync.Crosshair)
    .link(
      new grafana.DashboardLinkBuilder('Gardawan')
        .type(grafana.DashboardLinkType.Dashboards)
        .tags([TAG])
        .includeVars(true)
        .keepTime(true),
    )
    .withVariable(new grafana.DatasourceVariableBuilder('datasource').label('Data source').type('prometheus'))
    .withVariable(selector('namespace', 'Namespace', 'gardawan_role_running'))
    .annotation(
      new grafana.AnnotationQueryBuilder()
        .name('Deploys')
        .datasource(DATASOURCE)
        .enable(true)
        .iconColor('purple')
        .expr(DEPLOYS)
        .step('1m')
        .titleFormat('Deploy')
        .textFormat(RELEASE_NAME),
    );
  if (selectsEvent)
    dashboard.withVariable(
      selector('event', 'Event', series('gardawan_event_registrations'))
        .multi(true)
        .description('Narrows only the section that says so. An event is listed until its door closes.'),
    );
  let id = 0;
  for (const [heading, lines] of Object.entries(sections)) {
    dashboard.withRow(new grafana.RowBuilder(heading).id(++id));
    for (const line of lines)
      for (const panel of line) dashboard.withPanel(buildPanel(panel, ++id, GRID_WIDTH / line.length));
  }
  return dashboard.build();
}
