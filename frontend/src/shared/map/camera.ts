import { useState } from 'react';
import type { Point } from '#common/geo/geo.js';
import type { Surface } from './kit';
import { type Size, type View, viewFitting, type Viewport, viewShowing } from './viewport';

type Move = (from: Viewport) => View;

/** Moves a map at the user's request. A move asked of a map that is not showing waits for it. */
export class MapCamera {
  private stage: { surface: Surface; size: Size } | null = null;
  private waiting: Move | null = null;

  readonly show = (point: Point, zoom?: number): void => {
    this.request((from) => viewShowing(point, zoom ?? from.zoom, from));
  };

  readonly fit = (points: readonly Point[]): void => {
    if (points.length > 0) this.request((from) => viewFitting(points, from));
  };

  readonly centre = (): Point | null => this.stage?.surface.view().centre ?? null;

  /** For MapView. Returns the way to disconnect. */
  connect(surface: Surface, size: Size): () => void {
    this.stage = { surface, size };
    if (this.waiting) this.request(this.waiting);
    return () => {
      this.stage = null;
    };
  }

  private request(move: Move): void {
    this.waiting = this.stage ? null : move;
    this.stage?.surface.moveTo(move({ ...this.stage.surface.view(), ...this.stage.size }));
  }
}

export function useMapCamera(): MapCamera {
  return useState(() => new MapCamera())[0];
}
