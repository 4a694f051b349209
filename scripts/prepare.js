// npm runs this before packing, and when installing from git: the package ships built.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

// An install without the development tools is one that already has its build.
if (existsSync('node_modules/vite'))
  execSync('npm run --silent build', { stdio: ['ignore', 2, 2] });
