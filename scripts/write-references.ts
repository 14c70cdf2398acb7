import { writeFileSync } from 'node:fs';
import { references } from './references.ts';

for (const [file, text] of Object.entries(references())) writeFileSync(file, text);
