import type { SolutionPage } from '#client/content/solutions/solution-page.ts';

export const aiSecurityPostureManagement: SolutionPage = {
  url: 'ai-security-posture-management',
  title: 'AI Security Posture Management',
  desc: 'Discover 50+ AI tools and services across your cloud, and protect the models, access keys and training data that your teams build with.',
  heroAlt: 'A neural network inside a protective boundary, connected to its training data, an API key and an endpoint.',
  highlights: ['50+ AI tools recognized', 'Models, keys and data covered', 'Shadow AI brought to light'],
  challenge: 'AI projects reach production before security hears of them',
  challenge_desc:
    'A notebook, a model endpoint and a copy of customer data can be set up in an afternoon. The experiment becomes a product, and keeps the open network, broad role and pasted key that it started with.',
  partner_info: [
    {
      title: 'Shadow AI',
      description: 'Nobody has a list of the models in use, or of the data that was given to them.',
    },
    {
      title: 'Defaults made for experiments',
      description: 'Notebooks often start with internet access and far more privilege than they need.',
    },
    {
      title: 'Keys that spend money',
      description: 'A leaked model API key lets a stranger run up your bill and read your stored files.',
    },
    {
      title: 'Data that a model remembers',
      description: 'Personal records used in training can surface later in its answers.',
    },
  ],
  features: [
    {
      image: 'inventory',
      alt: 'An AI inventory of models, notebooks, vector stores, libraries, datasets and endpoints, two of them unapproved.',
      title: 'Know which AI you are running',
      description: `
        <p>The platform recognizes 50+ AI tools, from managed services to the libraries installed on a single machine, and lists them in an AI bill of materials.</p>
        <ul>
          <li>Amazon Bedrock and SageMaker, Azure OpenAI and Vertex AI</li>
          <li>Frameworks such as PyTorch and TensorFlow</li>
          <li>The account and owner of each project</li>
        </ul>`,
    },
    {
      image: 'settings',
      alt: 'Settings of a model endpoint: encryption and logging are on, but so is public access, and its API key was found in a notebook.',
      title: 'Lock down models and their keys',
      description: `
        <p>AI services are checked for network exposure, encryption, logging and access. Disks and repositories are searched for the keys that unlock them.</p>
        <ul>
          <li>Public endpoints and notebooks</li>
          <li>Over-privileged execution roles</li>
          <li>Known flaws in machine learning packages</li>
        </ul>`,
    },
    {
      image: 'training-data',
      alt: 'A training set flows into a model. Personal data is flagged inside the set, and an outsider has write access to it.',
      title: 'Protect what the model learns from',
      description: `
        <p>Training sets and retrieval sources are classified like any other data. You are told when they hold sensitive records, or when an outsider could alter them.</p>
        <ul>
          <li>Personal data found before training begins</li>
          <li>Writable buckets that invite poisoning</li>
          <li>Model files exposed to theft</li>
        </ul>`,
    },
  ],
  invitation: 'Get an inventory of the AI in your cloud',
  faqs: [
    {
      question: 'Does it stop prompt injection?',
      answer:
        '<p>No. It does not sit between users and your model. It limits the harm that an injection can do, by showing which data and permissions the application holds and does not need.</p>',
    },
    {
      question: 'Can it see staff using public chatbots?',
      answer:
        '<p>No. It covers AI that is built or hosted in your cloud accounts and repositories. Use of websites from a laptop is a matter for browser or network controls.</p>',
    },
    {
      question: 'How does this differ from AI-driven cloud security?',
      answer:
        '<p>This page is about securing the AI that you build. <a href="/solutions/ai-driven-cloud-security">AI-driven cloud security</a> uses AI to help your team to secure everything else.</p>',
    },
  ],
  related: ['data-security-posture-management', 'ai-driven-cloud-security', 'api-security'],
};
