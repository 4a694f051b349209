/* global window, google */
// Runs in the page, after @googlemaps/jest-mocks. Those mocks accept every call and do nothing, so
// this gives them the little that a user would notice: a camera, events and markers in their places.
const { maps } = google;
const listeners = new Map();
const record = (window.googleMaps = { map: null, options: null, shapes: new Set() });

maps.event.addListener.mockImplementation((target, name, handler) => {
  const entry = { name, handler };
  listeners.set(target, (listeners.get(target) ?? new Set()).add(entry));
  return { remove: () => listeners.get(target).delete(entry) };
});
maps.event.trigger.mockImplementation((target, name, event) => {
  for (const entry of [...(listeners.get(target) ?? [])]) {
    if (entry.name === name) entry.handler(event);
  }
});
maps.Settings = { getInstance: () => ({}) };

const latLng = (point) => Object.assign(new maps.LatLng(point), { toJSON: () => ({ ...point }) });

maps.Map = class extends maps.Map {
  constructor(element, options) {
    super(element, options);
    Object.assign(record, { map: this, options });
    Object.assign(this, { element, camera: { center: options.center, zoom: options.zoom } });
    element.style.cssText += 'position: relative; overflow: hidden';

    this.getDiv.mockImplementation(() => element);
    this.getCenter.mockImplementation(() => latLng(this.camera.center));
    this.getZoom.mockImplementation(() => this.camera.zoom);
    this.moveCamera.mockImplementation((camera) => {
      Object.assign(this.camera, camera);
      for (const marker of element.children) marker.place();
      maps.event.trigger(this, 'bounds_changed');
      maps.event.trigger(this, 'idle');
    });
    // As on Google's map, a click on a marker's content reaches the map too.
    element.addEventListener('click', (domEvent) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      const { lat, lng } = this.camera.center;
      const point = {
        lat: lat - (domEvent.clientY - y - height / 2) / this.scale.y,
        lng: lng + (domEvent.clientX - x - width / 2) / this.scale.x,
      };
      maps.event.trigger(this, 'click', { latLng: latLng(point), domEvent });
    });
  }

  /** Pixels to a degree. A city is near enough flat. */
  get scale() {
    const x = (256 * 2 ** this.camera.zoom) / 360;
    return { x, y: x / Math.cos((this.camera.center.lat * Math.PI) / 180) };
  }

  /** Returns whether Google's own window was suppressed. */
  clickPlaceIcon(placeId, point) {
    let stopped = false;
    const event = { placeId, latLng: latLng(point), stop: () => (stopped = true) };
    maps.event.trigger(this, 'click', event);
    return stopped;
  }
};

const marker = maps.marker.AdvancedMarkerElement.prototype;
marker.place = function () {
  const { map, position, content, zIndex } = this.state;
  if (!map || !position) return this.remove();
  const left = (position.lng - map.camera.center.lng) * map.scale.x;
  const top = (map.camera.center.lat - position.lat) * map.scale.y;
  this.style.cssText = `position: absolute; z-index: ${zIndex ?? 0};
    left: calc(50% + ${left}px); top: calc(50% + ${top}px)`;
  if (content.parentNode !== this) this.append(content);
  if (this.parentNode !== map.element) map.element.append(this);
};
for (const name of ['map', 'position', 'content', 'zIndex']) {
  Object.defineProperty(marker, name, {
    set(value) {
      this.state = { ...this.state, [name]: value };
      this.place();
    },
  });
}

for (const kind of ['Circle', 'Polyline']) {
  maps[kind] = class extends maps[kind] {
    constructor({ map, ...options }) {
      super(options);
      const shape = { kind, ...options };
      if (map) record.shapes.add(shape);
      this.setMap.mockImplementation((next) => record.shapes[next ? 'add' : 'delete'](shape));
    }
  };
}
