// Runs in a worker, after the bindings: calls the library, and posts back what it says.

/** @type {((options: { module_or_path: BufferSource }) => Promise<unknown>) & Record<string, (...values: unknown[]) => string>} */
// @ts-expect-error The generated bindings define it.
const bindings = wasm_bindgen;

/** @type {Promise<unknown> | undefined} */
let ready;

Object.assign(self, { progress: (/** @type {number} */ share) => postMessage({ share }) });

addEventListener("message", async ({ data: { module, name, values } }) => {
  try {
    ready ??= bindings({ module_or_path: module });
    await ready;
    postMessage({ result: JSON.parse(bindings[name](...values)) });
  } catch (error) {
    // The library refuses with its words as JSON. Anything else has stopped it halfway.
    postMessage(typeof error === "string" ? { error: JSON.parse(error) } : { isBroken: true, isTooMuch: error instanceof WebAssembly.RuntimeError || error instanceof RangeError });
  }
});
