import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["src/**", "web/**"], languageOptions: { globals: globals.browser } },
  { files: ["web/page/worker.js"], languageOptions: { globals: { wasm_bindgen: "readonly" } } },
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
