export const en = {
  suggestions: 'Suggested places',
  suggestionCount: (count: number): string =>
    `${count} ${count === 1 ? 'suggestion' : 'suggestions'}. Use the up and down arrows to choose.`,
  noMatches: 'No matches. Try two cross streets, or an address.',
  noStreetData: 'Corners and addresses cannot be found until an administrator adds street data.',
  suggestionsFailed: 'Suggestions could not be loaded.',
  localOnly: 'Google is not available, so these are local results only.',
  nearCorner: (corner: string): string => `Near ${corner}`,
  missingTitle: 'Street data has not been added yet',
  missing: {
    search: 'Without it, corners, addresses and businesses cannot be found by name.',
    routes: 'Without it, routes cannot be planned.',
  },
  noEngineTitle: 'Route planning is not set up',
  noEngine:
    'The street data was built without a routing engine. Whoever runs this site can connect one.',
  askAdmin: 'An administrator of this site can add it.',
  addIt: 'Add street data',
};
