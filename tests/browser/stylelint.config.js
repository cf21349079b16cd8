import { OLDEST } from "./oldest.js";

export default {
  plugins: ["stylelint-browser-compat"],
  // An outline has square corners in the older ones, which counts as not having it.
  rules: { "plugin/browser-compat": [true, { browserslist: OLDEST, allow: { features: ["properties.outline"] } }] },
};
