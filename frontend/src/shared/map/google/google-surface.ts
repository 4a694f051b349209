import type { Point } from '#common/geo/geo.js';
import {
  type Attachment,
  type Circle,
  CIRCLE_FILL_OPACITY,
  type Line,
  MUTED_LINE_OPACITY,
  type Surface,
} from '../kit';
import type { View } from '../viewport';

export class GoogleSurface implements Surface {
  constructor(
    private readonly map: google.maps.Map,
    private readonly markers: google.maps.MarkerLibrary,
    private readonly start: View,
  ) {}

  view(): View {
    return {
      centre: this.map.getCenter()?.toJSON() ?? this.start.centre,
      zoom: this.map.getZoom() ?? this.start.zoom,
    };
  }

  moveTo({ centre, zoom }: View): void {
    // Raster maps have whole zooms only, and rounding up would crop what was fitted.
    this.map.moveCamera({ center: centre, zoom: Math.floor(zoom) });
  }

  attach(element: HTMLElement, point: Point): Attachment {
    const marker = new this.markers.AdvancedMarkerElement();
    marker.content = element;
    marker.position = point;
    marker.map = this.map;
    return {
      move: (to) => void (marker.position = to),
      setLayer: (zIndex) => void (marker.zIndex = zIndex),
      remove: () => void (marker.map = null),
    };
  }

  drawCircle({ centre, radius, colour }: Circle): () => void {
    const circle = new google.maps.Circle({
      map: this.map,
      center: centre,
      radius,
      clickable: false,
      fillColor: colour,
      fillOpacity: CIRCLE_FILL_OPACITY,
      strokeColor: colour,
      strokeWeight: 1.5,
    });
    return () => circle.setMap(null);
  }

  drawLine({ points, colour, width, muted }: Line): () => void {
    const line = new google.maps.Polyline({
      map: this.map,
      path: [...points],
      clickable: false,
      strokeColor: colour,
      strokeWeight: width,
      strokeOpacity: muted ? MUTED_LINE_OPACITY : 1,
      zIndex: muted ? 1 : 2,
    });
    return () => line.setMap(null);
  }
}
