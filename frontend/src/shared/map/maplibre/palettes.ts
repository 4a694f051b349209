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
  land: '#1d2125',
  park: '#202d27',
  institution: '#23272c',
  water: '#13293a',
  building: '#282d33',
  buildingEdge: '#31373e',
  path: '#41484f',
  rail: '#424850',
  boundary: '#5a5468',
  casing: '#181b1f',
  street: '#363d45',
  distantStreet: '#2b3137',
  avenue: '#48515b',
  avenueCasing: '#181b1f',
  highway: '#625c4c',
  label: '#d0ccc4',
  quietLabel: '#a6a39c',
  waterLabel: '#86aec4',
  placeLabel: '#9dbccb',
  halo: '#181b1f',
};

export const PALETTES = { light, dark };
