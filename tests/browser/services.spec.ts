import { expect, test } from '#tests/harness/browser.ts';

const OFFERINGS = {
  '/advisory-consultancy': {
    'Prepare & Protect': [
      'Vulnerability Assessment and Penetration Testing',
      'Business Continuity and Disaster Recovery',
      'Risk Management Advisory',
      'Posture and Maturity Assessment',
      'Operational Technology Pen Testing',
      'Gap Analysis and Roadmap',
      'Secure Development Life Cycle',
      'SWIFT and RENTAS Assessment',
      'RMiT Compliance Advisor',
      'Cloud Security Service',
      'ISO 27001 Advisory',
      'Data Governance',
      'ScopeX',
    ],
    'Remediate & Correct': [
      'Certification and Training',
      'Awareness Training',
      'Skill Training',
      'Phishing Simulation',
    ],
  },
  '/managed-security-service-provider': {
    'Monitor & Detect': [
      'Incident Response Drills',
      'Anti-Phishing and Brand Protection',
      'Third-Party Risk Management',
      '24/7 Security Operations Center',
      'Advanced Vulnerability Management',
      'Threat Intelligence',
      'Compromise Assessment',
      'Remote Pen Testing',
    ],
    'Respond & React': ['Digital Forensics', 'Cyber Crisis Management', 'End-to-End Incident Response'],
  },
  '/training-certification': {
    Programs: ['Cybersecurity for Professionals', 'Cybersecurity for the Public', 'Training + Site Expedition'],
    'Cloud security tools': ['CSPM', 'CIEM', 'CWPP', 'KSPM', 'Cloud Data Security', 'CDR', 'Network and API Security'],
    'Certification tracks': [
      'Foundational Essentials',
      'Professional Hacking or Forensics',
      'Management of Cybersecurity',
    ],
  },
  '/become-partner': {
    'Partner benefits': [
      'High-Growth Market in Indonesia',
      'Top-Tier Solutions',
      'Recurring Revenue',
      'Partner Tools',
      'Bonus Program',
    ],
    'What Makes Us Different': ['No rollout to staff'],
    'Risk Covered': [
      'Malware',
      'Vulnerability Discovery',
      'Insecure Configurations',
      'Authentication Risks',
      'Sensitive Data Exposure',
      'Lateral Movement Defense',
    ],
  },
};

for (const [path, sections] of Object.entries(OFFERINGS)) {
  test(`${path} names and describes each offering under its heading`, async ({ page }) => {
    await page.goto(path);
    for (const [heading, names] of Object.entries(sections)) {
      const section = page.locator('section', { has: page.getByText(heading, { exact: true }) });
      const described = await section.locator(':is(h3, h4):has(+ p:not(:empty))').allTextContents();
      expect(described).toEqual(expect.arrayContaining(names.map((name) => expect.stringContaining(name))));
    }
  });
}

test('gives four reasons to choose the advisory service', async ({ page }) => {
  await page.goto('/advisory-consultancy');
  await expect(page.locator('section', { hasText: 'Why Choose' }).getByRole('listitem')).toHaveCount(4);
});

test('opens one of the seven course groups at a time, by keyboard', async ({ page }) => {
  await page.goto('/training-certification');
  const groups = page.getByRole('main').locator('summary');
  await expect(groups).toHaveText([
    'Foundation/Essentials',
    'VAPT',
    'Forensics and Incident Response',
    'Network Defense and Operations',
    'Software and Application Security',
    'GRC',
    'Specialist and Technical',
  ]);
  await expect(page.getByText('Secure computer use')).toBeVisible();
  await groups.nth(1).press('Enter');
  await expect(page.getByText('Privilege escalation')).toBeVisible();
  await expect(page.getByText('Secure computer use')).toBeHidden();
});
