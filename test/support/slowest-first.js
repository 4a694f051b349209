import Sequencer from '@jest/test-sequencer';

const ORDER = ['browser', 'system', 'embedded', 'api', 'unit'];
const rank = (test) => ORDER.indexOf(test.context.config.displayName.name);

/** With the long files first, no worker is left running alone at the end. */
export default class SlowestFirst extends Sequencer {
  sort(tests) {
    return super.sort(tests).sort((a, b) => rank(a) - rank(b));
  }
}
