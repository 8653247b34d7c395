import Link from 'next/link';

const SOLUTIONS = [
  'cloud-native-application-protection-platform',
  'cloud-security-posture-management',
  'cloud-workload-protection-platform',
  'cloud-infrastructure-entitlement-management',
  'data-security-posture-management',
  'container-and-kubernetes-security',
  'multi-cloud-compliance',
  'vulnerability-management',
  'api-security',
  'cloud-detection-and-response',
  'shift-left-security',
  'ai-security-posture-management',
  'ai-driven-cloud-security',
  'agentless-sidescanning',
];
const SERVICES = ['advisory-consultancy', 'managed-security-service-provider', 'training-certification'];
const PAGES = ['become-partner', 'news', 'events'];

function Menu({ slugs, base = '' }) {
  return (
    <ul className="menu">
      {slugs.map((slug) => (
        <li key={slug}>
          <Link prefetch={false} className="menu-link" href={`${base}/${slug}`}>
            {slug.replaceAll('-', ' ')}
          </Link>
        </li>
      ))}
    </ul>
  );
}

export default function Layout({ children }) {
  return (
    <html lang="en">
      <body>
        <header>
          <nav>
            <Menu slugs={SOLUTIONS} base="/solutions" />
            <Menu slugs={SERVICES} />
            <Menu slugs={PAGES} />
          </nav>
        </header>
        <main>{children}</main>
        <footer>Jakarta, Indonesia</footer>
      </body>
    </html>
  );
}
