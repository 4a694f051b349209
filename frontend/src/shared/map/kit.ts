import type { Point } from '#common/geo/geo.js';
import type { View } from './viewport';

export interface MapClick {
  point: Point;
  /** Set when the click hit one of Google's place icons: `google:…`. */
  placeId?: string;
  /** Set when it hit a place's label on our own map, whose tiles carry no ids. */
  placeName?: string;
}

export interface Circle {
  centre: Point;
  /** In metres. */
  radius: number;
  colour: string;
}

export interface Line {
  points: readonly Point[];
  colour: string;
  width: number;

  /** Paler, and beneath other lines. */
  muted: boolean;
}

export const CIRCLE_FILL_OPACITY = 0.14;
export const MUTED_LINE_OPACITY = 0.55;

export interface Attachment {
  move(point: Point): void;
  setLayer(zIndex: number): void;
  remove(): void;
}

/** All that a map library has to do. Markers, clusters and popups are built on it, once. */
export interface Surface {
  view(): View;
  moveTo(view: View): void;
  /** Keeps an element of no size on a point. */
  attach(element: HTMLElement, point: Point): Attachment;
  /** Each returns a function that erases what it drew. */
  drawCircle(circle: Circle): () => void;
  drawLine(line: Line): () => void;
}

/** The overrides with which a screen words the panels about Google's key. */
export interface KeyTexts {
  loading?: string;
  errorTitle?: string;
  errorText?: string;
  missingTitle?: string;
  missingText?: string;
}

export interface KitEvents {
  onSurface(surface: Surface | null): void;
  onMove(): void;
  onSettle(): void;
  onClick(click: MapClick): void;
  /** The kit has given up, and shows the reason itself. */
  onFailure(): void;
}

export interface KitProps {
  label: string;
  start: View;
  dark: boolean;
  showPlaces: boolean;
  keyTexts?: KeyTexts;
  events: KitEvents;
}

/** Both libraries report a click on a marker as a click on the map too. */
export function isOnMarker(event: Event | undefined): boolean {
  // The path, unlike the target's ancestors, survives a marker that the click has removed.
  const path = event?.composedPath() ?? [];
  return path.some((node) => node instanceof HTMLElement && 'mapAnchor' in node.dataset);
}
