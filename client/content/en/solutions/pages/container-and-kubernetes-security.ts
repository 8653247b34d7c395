import type { SolutionPage } from '#client/content/solutions/solution-page.ts';

export const containerAndKubernetesSecurity: SolutionPage = {
  url: 'container-and-kubernetes-security',
  title: 'Container and Kubernetes Security',
  desc: 'Secure the image, the pod, the cluster and the cloud account beneath them as one system, from the registry to production.',
  heroAlt: 'A Kubernetes control plane manages three nodes of pods. One pod is marked as privileged.',
  highlights: ['Registry to running pod', 'Managed and self-hosted clusters', 'RBAC linked to cloud roles'],
  challenge: 'A cluster is a cloud inside your cloud',
  challenge_desc:
    'Kubernetes has its own identities, network and secrets, and its defaults favor getting started. A weakness in one container can lead to the node, to the cluster and then to the account that it runs in.',
  partner_info: [
    {
      title: 'Inherited flaws',
      description: 'One outdated base image puts the same vulnerability into every service built on it.',
    },
    {
      title: 'Privileged pods',
      description: 'Host mounts and extra capabilities remove the wall between a container and its node.',
    },
    {
      title: 'Generous service accounts',
      description: 'Charts often ask for cluster-wide rights, and are installed without a second look.',
    },
    {
      title: 'Flat networks',
      description: 'Until a network policy says otherwise, any pod can talk to any other.',
    },
    {
      title: 'Clusters nobody registered',
      description: 'A team can create one in minutes, long before security tooling reaches it.',
    },
  ],
  features: [
    {
      image: 'image-layers',
      alt: 'A container image in four layers. The vulnerable OpenSSL package is in the base layer, which three services share.',
      title: 'Trace each flaw to its layer',
      description: `
        <p>Images are scanned in the pipeline, in the registry and where they run. You learn which layer introduced a package, so that one rebuild can fix many services.</p>
        <ul>
          <li>Operating system packages and application libraries</li>
          <li>Secrets and malware baked into layers</li>
          <li>Running images ranked above those that are only stored</li>
        </ul>`,
    },
    {
      image: 'cluster-checks',
      alt: 'Checks on a cluster: a private API server and encrypted secrets pass, while host mounts and network policy fail.',
      title: 'Harden the cluster itself',
      description: `
        <p>Control plane, node and workload settings are compared with the CIS Kubernetes Benchmark and the Pod Security Standards.</p>
        <ul>
          <li>Amazon EKS, Azure AKS, Google GKE and your own clusters</li>
          <li>Publicly reachable API servers and dashboards</li>
          <li>Namespaces that have no network policy</li>
        </ul>`,
    },
    {
      image: 'escape-route',
      alt: 'Nested boundaries show a pod reaching a service account in its cluster, and from there a storage role in the cloud account.',
      title: 'Follow a pod’s rights into the cloud',
      description: `
        <p>Service accounts are joined to their RBAC bindings and to the cloud roles that they can assume. You see what the compromise of any one pod would cost.</p>
        <ul>
          <li>Bindings to cluster-admin and wildcard verbs</li>
          <li>Tokens mounted in pods that have no use for them</li>
          <li>Routes from an ingress to data outside the cluster</li>
        </ul>`,
    },
  ],
  invitation: 'See your clusters as an intruder would',
  faqs: [
    {
      question: 'Do we need a DaemonSet or a sidecar?',
      answer:
        '<p>Not for scanning. Containers are read from snapshots of their nodes’ disks, and cluster settings through the Kubernetes API. A cluster with a private API endpoint needs a network route or a small connector.</p>',
    },
    {
      question: 'Our cluster is managed. Is it not secured for us?',
      answer:
        '<p>The provider runs and patches the control plane. Images, RBAC, pod settings, network policies and secrets remain your responsibility.</p>',
    },
    {
      question: 'Can we stop an unsafe image from being deployed?',
      answer:
        '<p>Yes. Run the same policies <a href="/solutions/shift-left-security">in your pipeline</a> and fail the build before the image is pushed.</p>',
    },
  ],
  related: ['shift-left-security', 'cloud-workload-protection-platform', 'vulnerability-management'],
};
