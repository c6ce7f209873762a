// Pyodide refuses a worker that can import scripts, and finds out by trying, which breaches the
// page's policy. A frame without an origin cannot start a module worker from a blob.
Object.assign(globalThis, { importScripts: undefined });
