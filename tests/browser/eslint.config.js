import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import globals from "globals";

import { OLDEST } from "./oldest.js";

/** The plugin cannot tell that a value is an element, so it misses these. */
const reflected = { selector: "Identifier[name=/^(aria[A-Z].*|role)$/]", message: "Older browsers need setAttribute." };

export const inBrowsers = {
  languageOptions: { ecmaVersion: 2021, globals: globals.browser },
  plugins: { compat },
  settings: { browsers: OLDEST, lintAllEsApis: true },
  rules: { "compat/compat": "error", "no-restricted-syntax": ["error", reflected] },
};

export default [
  js.configs.recommended,
  { files: ["src/**", "web/**"], ...inBrowsers },
  { files: ["**/too-old.js"], languageOptions: { ecmaVersion: 3, sourceType: "script" } },
  { files: ["web/page/worker.js"], languageOptions: { globals: { wasm_bindgen: "readonly" } } },
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
