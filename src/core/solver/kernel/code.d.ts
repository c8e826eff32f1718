/** `search.ts` as WebAssembly. `src/build/site/kernel.ts` writes the module that this describes. */
export declare const KERNEL_CODE: Uint8Array<ArrayBuffer>;
