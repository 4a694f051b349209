import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { Clusters } from './clusters';
import { placePopup } from './popup-placement';
import { pixelOf, shifted, viewFitting } from './viewport';

const RUNS = { seed: 7, numRuns: 60 };
const CHICAGO = { lat: 41.8781, lng: -87.6298 };
const PHONE = { width: 360, height: 500 };

const point = fc.record({
  lat: fc.double({ min: 41.64, max: 42.02, noNaN: true }),
  lng: fc.double({ min: -87.9, max: -87.52, noNaN: true }),
});
const points = fc.array(point, { minLength: 1, maxLength: 200 });

describe('the viewport', () => {
  it('uses Google’s zoom scale: a degree of longitude is 256 / 360 px at zoom 0', () => {
    const east = { ...CHICAGO, lng: CHICAGO.lng + 1 };
    const { x } = pixelOf(east, { centre: CHICAGO, zoom: 11, width: 0, height: 0 });
    expect(x).toBeCloseTo((256 / 360) * 2 ** 11);
  });

  it('fits any points inside the map, and one point at street level', () => {
    fc.assert(
      fc.property(points, (all) => {
        const viewport = { ...viewFitting(all, PHONE), ...PHONE };
        return all
          .map((each) => pixelOf(each, viewport))
          .every(({ x, y }) => x > 50 && x < PHONE.width - 50 && y > 50 && y < PHONE.height - 50);
      }),
      RUNS,
    );
    expect(viewFitting([CHICAGO], PHONE).zoom).toBe(17);
  });
});

describe('clusters', () => {
  const around = (zoom: number) => ({ centre: CHICAGO, zoom, ...PHONE });

  it('put every point in view in exactly one group', () => {
    fc.assert(
      fc.property(points, (all) => {
        const groups = new Clusters(all, 48).inView({ ...viewFitting(all, PHONE), ...PHONE });
        const members = groups.flatMap((group) => group.members).sort((a, b) => a - b);
        expect(members).toEqual(all.map((_, position) => position));
      }),
      RUNS,
    );
  });

  it('come apart at the zoom they name', () => {
    const clusters = new Clusters([CHICAGO, shifted(CHICAGO, { x: 60, y: 0 }, 15)], 48);
    expect(clusters.inView(around(11))).toMatchObject([{ members: [0, 1], splitsAt: 15 }]);
    expect(clusters.inView(around(15))).toHaveLength(2);
  });

  it.each([11, 18, 20])(
    'keep markers on one point together, to choose from, at zoom %d',
    (zoom) => {
      expect(new Clusters([CHICAGO, CHICAGO], 48).inView(around(zoom))).toMatchObject([
        { members: [0, 1], splitsAt: null },
      ]);
    },
  );

  it('leave a phone few markers to draw, out of 2,000', () => {
    const clusters = new Clusters(fc.sample(fc.noBias(point), { seed: 1, numRuns: 2000 }), 48);
    for (let zoom = 8; zoom <= 20; zoom++) {
      expect(clusters.inView(around(zoom)).length).toBeLessThan(100);
    }
  });
});

describe('a popup', () => {
  it('stays whole inside the map, and off its point', () => {
    const map = { width: 900, height: 600 };
    const popup = { width: 340, height: 420 };
    const pixel = fc.record({ x: fc.nat(map.width), y: fc.nat(map.height) });
    fc.assert(
      fc.property(pixel, (at) => {
        const { x, y } = placePopup(at, popup, map);
        const inside = x >= 0 && y >= 0 && x + 340 <= map.width && y + 420 <= map.height;
        return inside && (at.x < x || at.x > x + popup.width);
      }),
      RUNS,
    );
  });
});
