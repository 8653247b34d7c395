import type { SolutionCard, SolutionUrl } from '#client/content/solutions/solution-page.ts';
import { SOLUTION_NAVIGATION } from './navigation.ts';

const SNIPPETS: Record<SolutionUrl, string> = {
  '/solutions/cloud-native-application-protection-platform':
    'Konfigurasi, workload, identitas, dan data dalam satu model, agar Anda melihat gabungan risiko yang berujung pada pembobolan.',
  '/solutions/cloud-security-posture-management':
    'Periksa setiap akun cloud dengan 1.300+ kontrol, dan dahulukan kesalahan konfigurasi yang menimbulkan eksposur.',
  '/solutions/cloud-workload-protection-platform':
    'Temukan kerentanan, malware, dan secret yang tercecer di dalam mesin virtual, container, dan fungsi serverless.',
  '/solutions/cloud-infrastructure-entitlement-management':
    'Bandingkan izin setiap identitas dengan aktivitasnya selama 90 hari, lalu cabut kelebihannya.',
  '/solutions/data-security-posture-management':
    'Temukan data pribadi dan pembayaran, termasuk salinan yang terlupakan, dan ketahui siapa yang dapat mengaksesnya.',
  '/solutions/container-and-kubernetes-security':
    'Amankan image, pod, cluster, dan akun cloud yang menopangnya sebagai satu sistem.',
  '/solutions/multi-cloud-compliance':
    'Ukur setiap cloud secara berkelanjutan terhadap 150+ framework, dengan bukti yang siap saat diminta auditor.',
  '/solutions/vulnerability-management':
    'Cocokkan perangkat lunak Anda dengan 20+ sumber data kerentanan, dan dahulukan patch untuk yang terjangkau penyerang.',
  '/solutions/api-security':
    'Miliki daftar terkini endpoint yang Anda ekspos, dan temukan yang terlupakan atau dibiarkan tanpa autentikasi.',
  '/solutions/cloud-detection-and-response':
    'Ubah log audit menjadi kronologi serangan, lengkap dengan apa yang dipertaruhkan dan cara membendungnya.',
  '/solutions/shift-left-security':
    'Hentikan secret yang bocor, template tidak aman, dan image rentan di pull request, sebelum dirilis.',
  '/solutions/ai-security-posture-management':
    'Temukan 50+ alat AI di seluruh cloud Anda, serta lindungi model, kunci, dan data latih di baliknya.',
  '/solutions/ai-driven-cloud-security':
    'Tanyakan kondisi cloud Anda dalam bahasa sehari-hari, dan dapatkan draf perbaikan setiap peringatan untuk ditinjau dan diterapkan.',
  '/solutions/agentless-sidescanning':
    'Baca setiap workload dari snapshot disk, tanpa instalasi dan tanpa membebani sistem produksi.',
};

export const SOLUTION_CATALOGUE: readonly SolutionCard[] = SOLUTION_NAVIGATION.map(({ url, title }) => ({
  title,
  snippet: SNIPPETS[url],
  image: `/illustrations${url}/hero.svg`,
  link: url,
}));
