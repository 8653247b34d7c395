export type ProgramSource = {
  /** Its folder in the tools directory. */
  folder: string;
  /** Other names that it goes by. */
  aliases?: string[];
  /** Where installers put it without adding it to PATH. A `*` stands for a version. */
  directories?: string[];
  conda?: string[];
  apt?: string[];
  brew?: string;
};

const postgresql: ProgramSource = {
  folder: 'postgresql',
  directories: ['/usr/lib/postgresql/*/bin'],
  conda: ['postgresql'],
  apt: ['postgresql'],
  brew: 'postgresql',
};
const prometheus: ProgramSource = { folder: 'prometheus', apt: ['prometheus'], brew: 'prometheus' };
const kubernetes: ProgramSource = {
  folder: 'kubernetes',
  conda: ['kubernetes-helm>=4', 'kubernetes-server', 'kubernetes-client', 'etcd'],
};

/** The programs that tests and scripts use besides Node. The product itself needs none of them. */
export const PROGRAMS = {
  initdb: postgresql,
  pgbench: postgresql,
  pg_dump: postgresql,
  pg_restore: postgresql,
  psql: postgresql,
  pg_basebackup: postgresql,
  pgbouncer: { folder: 'pgbouncer', directories: ['/usr/sbin'], apt: ['pgbouncer'], brew: 'pgbouncer' },
  openssl: { folder: 'openssl', conda: ['openssl'], apt: ['openssl'], brew: 'openssl' },
  'redis-server': { folder: 'redis', conda: ['redis-server'], apt: ['redis-server'], brew: 'redis' },
  chromium: { folder: 'chromium', aliases: ['chromium-browser', 'google-chrome'], apt: ['chromium'] },
  'chromium-headless-shell': { folder: 'chromium', apt: ['chromium-headless-shell'] },
  WebKitWebDriver: { folder: 'webkit', apt: ['webkit2gtk-driver'] },
  Xvfb: { folder: 'xvfb', apt: ['xvfb'] },
  mailpit: { folder: 'mailpit', conda: ['mailpit'], brew: 'mailpit' },
  k6: { folder: 'k6', conda: ['k6'], brew: 'k6' },
  wrk: { folder: 'wrk', apt: ['wrk'], brew: 'wrk' },
  prometheus,
  promtool: prometheus,
  helm: { ...kubernetes, brew: 'helm' },
  kubectl: { ...kubernetes, brew: 'kubernetes-cli' },
  'kube-apiserver': kubernetes,
  etcd: { ...kubernetes, brew: 'etcd' },
  'docker-compose': { folder: 'compose', conda: ['docker-compose'], brew: 'docker-compose' },
  buildah: { folder: 'buildah', conda: ['buildah'], apt: ['buildah'] },
  netavark: { folder: 'netavark', directories: ['/usr/lib/podman', '/usr/libexec/podman'], apt: ['netavark'] },
  debootstrap: { folder: 'debootstrap', directories: ['/usr/sbin'], apt: ['debootstrap'] },
  /** The Node that the image runs. Its conda package names the program `node`. */
  node24: { folder: 'node24', conda: ['nodejs=24'] },
} satisfies Record<string, ProgramSource>;

export type ProgramName = keyof typeof PROGRAMS;
