// The oldest browsers that docs/page.md promises, for the linters and the tests.

export const VERSIONS = { chrome: 86, safari: 15, firefox: 96 };

export const OLDEST = Object.entries(VERSIONS).map(([browser, version]) => `${browser} >= ${version}`);
