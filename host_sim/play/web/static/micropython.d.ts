// As much of the runtime as the page uses. Its package has no types.
export function loadMicroPython(options: { heapsize: number }): Promise<{
  FS: { mkdirTree(path: string): void; writeFile(path: string, data: Uint8Array): void };
  pyimport<Module>(name: string): Module;
}>;
