#!/usr/bin/env node
// After `mvn package`, writes two npm tarballs into target/npm: droplint itself, and the runtime for
// this platform, linked from the JDK in JAVA_HOME or on PATH.
'use strict';

const { execFileSync, execSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');

// The release workflow has one job for each.
const PLATFORMS = ['linux-x64', 'linux-arm64', 'darwin-x64', 'darwin-arm64', 'win32-x64'];
// TLS finds this one as a service, so jdeps cannot see that it is needed.
const HIDDEN_MODULES = ['jdk.crypto.ec'];

const root = path.join(__dirname, '..', '..');
const output = path.join(root, 'target', 'npm');
const pom = fs.readFileSync(path.join(root, 'pom.xml'), 'utf8');
const fromPom = (tag) => pom.match(`<${tag}>(.*?)</${tag}>`)[1];
const version = fromPom('version');
const archive = path.join(root, 'target', `droplint-${version}`, `droplint-${version}`);

function jdkTool(name, ...args) {
  const tool = process.env.JAVA_HOME ? path.join(process.env.JAVA_HOME, 'bin', name) : name;
  return execFileSync(tool, args, { encoding: 'utf8' }).trim();
}

function pack(folder, manifest) {
  fs.writeFileSync(path.join(folder, 'package.json'), `${JSON.stringify(manifest, null, 2)}\n`);
  const tarball = execSync('npm pack --silent --pack-destination ..', { cwd: folder, encoding: 'utf8' });
  fs.rmSync(folder, { recursive: true });
  console.log(path.join(output, tarball.trim()));
}

function packLinter() {
  const folder = path.join(output, 'linter');
  fs.cpSync(archive, folder, { recursive: true });
  fs.copyFileSync(path.join(__dirname, 'droplint.js'), path.join(folder, 'bin', 'droplint.js'));
  fs.copyFileSync(path.join(root, 'README.md'), path.join(folder, 'README.md'));
  pack(folder, {
    name: 'droplint',
    version,
    description: fromPom('description'),
    license: 'MIT',
    engines: { node: '>=18' },
    bin: { droplint: 'bin/droplint.js', lint: 'bin/droplint.js' },
    optionalDependencies: Object.fromEntries(PLATFORMS.map((name) => [`droplint-runtime-${name}`, version])),
  });
}

// npm packs no symbolic links, and jlink shares licence files through them.
function replaceLinks(folder) {
  for (const entry of fs.readdirSync(folder, { withFileTypes: true })) {
    const file = path.join(folder, entry.name);
    if (entry.isDirectory()) {
      replaceLinks(file);
    } else if (entry.isSymbolicLink()) {
      const bytes = fs.readFileSync(file);
      fs.unlinkSync(file);
      fs.writeFileSync(file, bytes);
    }
  }
}

function packRuntime() {
  const { platform, arch } = process;
  const folder = path.join(output, 'platform');
  const runtime = path.join(folder, 'runtime');
  const jar = path.join(archive, 'lib', 'droplint.jar');
  const modules = jdkTool('jdeps', '--ignore-missing-deps', '--print-module-deps', jar);
  jdkTool(
    'jlink',
    `--add-modules=${[modules, ...HIDDEN_MODULES].join(',')}`,
    '--strip-java-debug-attributes',
    '--no-header-files',
    '--no-man-pages',
    `--output=${runtime}`,
  );
  replaceLinks(runtime);
  pack(folder, {
    name: `droplint-runtime-${platform}-${arch}`,
    version,
    description: `The Java runtime that droplint uses on ${platform} ${arch}.`,
    license: 'GPL-2.0-only WITH Classpath-exception-2.0',
    os: [platform],
    cpu: [arch],
    ...(platform === 'linux' && { libc: ['glibc'] }),
    preferUnplugged: true,
  });
}

if (!fs.existsSync(archive)) {
  console.error(`${archive} is missing: run mvn package first`);
  process.exit(2);
}
fs.rmSync(output, { recursive: true, force: true });
packLinter();
packRuntime();
