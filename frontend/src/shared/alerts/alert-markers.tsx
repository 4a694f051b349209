import type { ReactNode } from 'react';
import type { AlertView } from '#common/alerts/alert.schemas.js';
import { pointOf } from '#common/geo/geo.js';
import { MapMarkers } from '../map/map-markers';
import { TYPE_COLOURS } from './alert-appearance';
import { AlertDot } from './alert-dot';
import { useAlertSummary } from './use-alert-summary';

/** Amber, dark enough for a white count. */
const UNVERIFIED_CLUSTER = '#8a5a00';

function clusterColour(alerts: AlertView[]): string {
  return alerts.some((alert) => alert.verified) ? TYPE_COLOURS.raiding : UNVERIFIED_CLUSTER;
}

interface AlertMarkersProps {
  alerts: readonly AlertView[];
  selectedId?: string | null;
  onSelect: (alert: AlertView) => void;
}

export function AlertMarkers({ alerts, ...selection }: AlertMarkersProps): ReactNode {
  const summaryOf = useAlertSummary();
  return (
    <MapMarkers
      {...selection}
      items={alerts}
      clusterColour={clusterColour}
      describe={(alert) => ({
        point: pointOf(alert),
        label: summaryOf(alert),
        face: <AlertDot alert={alert} />,
      })}
    />
  );
}
