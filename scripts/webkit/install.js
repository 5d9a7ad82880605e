import { spawnSync } from 'node:child_process';
import { tryRun } from '../run.js';

const PACKAGES = [
  'webkit2gtk-driver',
  // A display, and GL in software.
  'xvfb',
  'libegl1',
  'libegl-mesa0',
  'libgl1',
  'libgl1-mesa-dri',
  'libgles2',
  // Codecs, and a speaker.
  'gstreamer1.0-plugins-base',
  'gstreamer1.0-plugins-good',
  'pulseaudio',
  'fonts-dejavu-core',
];

function isInstalled(name) {
  const { stdout } = spawnSync('dpkg-query', ['--show', '--showformat=${db:Status-Status}', name]);
  return String(stdout) === 'installed';
}

/** Installs those of Debian's packages for WebKit that are missing. */
export function installWebKitIfMissing() {
  const missing = PACKAGES.filter((name) => !isInstalled(name));
  if (missing.length === 0) return;
  const install = `apt-get install -y --no-install-recommends ${missing.join(' ')}`;
  const isRoot = process.getuid?.() === 0;
  if (isRoot && tryRun(`apt-get update && DEBIAN_FRONTEND=noninteractive ${install}`)) return;
  throw new Error(`The WebKit tests need Debian or Ubuntu. There, run this as root:\n  ${install}`);
}
