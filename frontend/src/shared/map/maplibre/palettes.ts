/** Quiet, and free of red, amber and strong green: those belong to the markers. */
const light = {
  land: '#f3efe7',
  park: '#dbe7cf',
  institution: '#ece6d9',
  water: '#bcd7e3',
  building: '#e6dfd3',
  buildingEdge: '#d8d0c1',
  path: '#cbc3b3',
  rail: '#c4bfb6',
  boundary: '#b9b0c0',
  casing: '#dad2c3',
  street: '#ffffff',
  distantStreet: '#e2dbcd',
  avenue: '#fffdf7',
  distantAvenue: '#d0c5ae',
  avenueCasing: '#cfc5b1',
  highway: '#f1e2bd',
  label: '#514b42',
  quietLabel: '#6b6458',
  waterLabel: '#3f667a',
  placeLabel: '#41606e',
  halo: '#f9f6f0',
};

export type Palette = typeof light;

const dark: Palette = {
  land: '#171c29',
  park: '#192a29',
  institution: '#1c2231',
  water: '#10293f',
  building: '#222839',
  buildingEdge: '#2b3246',
  path: '#3c445a',
  rail: '#3e465c',
  boundary: '#5a5468',
  casing: '#121623',
  street: '#30384e',
  distantStreet: '#262d40',
  avenue: '#434d68',
  distantAvenue: '#434d68',
  avenueCasing: '#121623',
  highway: '#5f5b55',
  label: '#d0ccc4',
  quietLabel: '#a6a39c',
  waterLabel: '#86aec4',
  placeLabel: '#9dbccb',
  halo: '#121623',
};

export const PALETTES = { light, dark };
