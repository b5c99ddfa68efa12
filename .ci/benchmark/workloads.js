#!/usr/bin/env node
// workloads.js FOLDER SCALE: writes the projects `small`, `skills` and `monorepo` below FOLDER.
// The content is varied but seeded, so every run times the same bytes.
'use strict';

const fs = require('node:fs');
const path = require('node:path');

const [output, scale] = [process.argv[2], Number(process.argv[3])];
const scaled = (count) => Math.ceil(count * scale);

let seed = 1;
function below(limit) {
  seed = (seed * 48271) % 2147483647;
  return seed % limit;
}
const between = (low, high) => low + below(high - low + 1);
const pick = (choices) => choices[below(choices.length)];
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

const VERBS = 'review deploy migrate validate profile document refactor release trace audit'.split(' ');
const NOUNS = 'schema service cache invoice pipeline token queue report client index café'.split(' ');
const CLAUSES = [
  'before opening a pull request',
  'when the tests fail on CI',
  'and list what changed — briefly',
  'with `make check`, never by hand',
  'unless **the owner** has signed off',
  'as [the guide](https://example.com/guide) describes',
  'using `@acme/tools`',
];
const capital = (text) => text[0].toUpperCase() + text.slice(1);
const topic = () => `${capital(pick(VERBS))} the ${pick(NOUNS)}`;
const sentence = () => `${topic()} ${pick(CLAUSES)}.`;
const prose = (low, high) => times(between(low, high), sentence).join(' ');

const BLOCKS = [
  () => prose(2, 6),
  () => times(between(3, 7), () => `- ${sentence()}`).join('\n'),
  () => times(between(2, 5), (index) => `${index + 1}. ${sentence()}`).join('\n'),
  () => `\`\`\`sh\nnpm run ${pick(VERBS)} -- --only ${pick(NOUNS)}\n\`\`\``,
  () => `| Step | Note |\n|---|---|\n${times(3, () => `| ${pick(VERBS)} | ${sentence()} |`).join('\n')}`,
];
const markdown = (sections) =>
  `# ${topic()}\n\n${times(sections, () => `## ${topic()}\n\n${pick(BLOCKS)()}\n`).join('\n')}`;

function write(file, text, mode) {
  const target = path.join(output, file);
  fs.mkdirSync(path.dirname(target), { recursive: true });
  fs.writeFileSync(target, text, { mode });
}

function skill(project, index) {
  const name = `${pick(VERBS)}-${index}`;
  const description = pick([
    () => `${topic()}. Use when asked to ${pick(VERBS)} a ${pick(NOUNS)}.`,
    () => JSON.stringify(prose(2, 4)),
    () => `>-\n  ${prose(1, 2)}\n  ${prose(1, 3)}`,
  ])();
  const extra = pick([
    '',
    '',
    'allowed-tools: Read, Grep, Bash(git diff:*)\n',
    'allowed-tools:\n  - Read\n  - Edit\n',
    'argument-hint: "[branch]"\ndisable-model-invocation: true\n',
  ]);
  const folder = `${project}/.claude/skills/${name}`;
  const frontmatter = `---\nname: ${name}\ndescription: ${description}\n${extra}---\n\n`;
  const hasReference = below(4) === 0;
  if (hasReference) write(`${folder}/reference.md`, markdown(6));
  const pointer = hasReference ? '\nSee [the reference](reference.md).\n' : '';
  write(`${folder}/SKILL.md`, frontmatter + markdown(between(3, 14)) + pointer);
}

function project(name, skills) {
  const hook = (matcher, script) => [
    {
      matcher,
      hooks: [{ type: 'command', command: `"$CLAUDE_PROJECT_DIR"/.claude/hooks/${script}`, timeout: 10 }],
    },
  ];
  const settings = {
    permissions: { allow: ['Bash(npm run test:*)', 'Bash(git status)'], deny: ['Read(./.env)'] },
    hooks: { PreToolUse: hook('Bash', 'guard.sh'), PostToolUse: hook('Edit|Write', 'format.sh') },
  };
  write(`${name}/.claude/settings.json`, `${JSON.stringify(settings, null, 2)}\n`);
  write(`${name}/.claude/hooks/guard.sh`, '#!/bin/sh\nif grep -q "rm -rf"; then exit 2; fi\n', 0o755);
  write(`${name}/.claude/hooks/format.sh`, '#!/bin/sh\nnpm run --silent format\n', 0o755);
  write(`${name}/CLAUDE.md`, `${markdown(10)}\nFollow @docs/style.md\n`);
  write(`${name}/docs/style.md`, markdown(5));
  write(`${name}/.gitignore`, 'node_modules/\ndist/\n*.log\n');
  times(skills, (index) => skill(name, index));
}

// Each package has a CLAUDE.md and 500 files in 50 folders. A fifth as much again is ignored.
function monorepo(name, packages) {
  const EXTENSIONS = ['ts', 'ts', 'ts', 'tsx', 'test.ts', 'css', 'json', 'md'];
  const fill = (root) =>
    times(50, (folder) =>
      times(10, (file) =>
        write(`${root}/area-${folder % 5}/part-${folder}/file-${file}.${pick(EXTENSIONS)}`, '{}\n'),
      ),
    );
  project(name, 5);
  times(packages, (index) => {
    const root = `${name}/packages/${pick(VERBS)}-${index}`;
    const imports = index % 4 === 0 ? '\nFollow @../../docs/style.md\n' : '';
    write(`${root}/CLAUDE.md`, markdown(between(2, 8)) + imports);
    fill(root);
    if (index % 5 === 0) fill(`${name}/node_modules/library-${index}`);
  });
}

project('small', scaled(5));
project('skills', scaled(1000));
monorepo('monorepo', scaled(200));
