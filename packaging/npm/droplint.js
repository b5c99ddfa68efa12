#!/usr/bin/env node
// Starts droplint on the runtime from this platform's optional package, else on the system's Java.
'use strict';

const { spawn } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];
const isWindows = process.platform === 'win32';
const javaIn = (home) => path.join(home, 'bin', isWindows ? 'java.exe' : 'java');

function bundledJava() {
  try {
    const manifest = require.resolve(`droplint-runtime-${process.platform}-${process.arch}/package.json`);
    return javaIn(path.join(path.dirname(manifest), 'runtime'));
  } catch {
    return undefined;
  }
}

function startOnUnix(java, args) {
  const env = java ? { ...process.env, DROPLINT_JAVA: java } : process.env;
  return spawn('/bin/sh', [path.join(__dirname, 'lint'), ...args], { stdio: 'inherit', env });
}

// Not through lint.cmd, since cmd would interpret the arguments.
function startOnWindows(java, args) {
  const { JAVA_HOME } = process.env;
  const found = [java, JAVA_HOME && javaIn(JAVA_HOME)].find((file) => file && fs.existsSync(file));
  const lib = path.join(__dirname, '..', 'lib');
  const options = [
    `@${path.join(lib, 'jvm.options')}`,
    `-Ddroplint.terminal=${Boolean(process.stdout.isTTY)}`,
    '-cp',
    path.join(lib, 'droplint.jar'),
  ];
  // Otherwise a java.exe in the repository that is being checked would come before PATH.
  process.env.NoDefaultCurrentDirectoryInExePath = '1';
  return spawn(found ?? 'java', [...options, 'droplint.cli.Main', ...args], { stdio: 'inherit' });
}

const start = isWindows ? startOnWindows : startOnUnix;
const child = start(process.env.DROPLINT_JAVA || bundledJava(), process.argv.slice(2));

for (const signal of SIGNALS) {
  // A Windows console signals the child itself, and kill() would deny it its clean-up.
  process.on(signal, () => isWindows || child.kill(signal));
}
child.on('error', (error) => {
  console.error(`droplint: cannot start (${error.message}): install Java 17 or newer, or set JAVA_HOME`);
  process.exit(2);
});
child.on('exit', (code, signal) => {
  process.exitCode = code ?? 2;
  if (signal) {
    process.removeAllListeners(signal);
    process.kill(process.pid, signal);
  }
});
