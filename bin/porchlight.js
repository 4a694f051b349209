#!/usr/bin/env node
import '../dist/backend/src/cli/main.js';
