// The judge's global, and enough of Node's for a bot to check without Node's own types.
declare function readline(): string;
declare var console: Record<
  | "assert" | "clear" | "count" | "countReset" | "debug" | "dir" | "error" | "group" | "groupCollapsed" | "groupEnd"
  | "info" | "log" | "table" | "time" | "timeEnd" | "timeLog" | "trace" | "warn",
  (...values: any[]) => void
>;
declare var process: any, require: any, module: any, exports: any, global: any, performance: any;
declare var setTimeout: any, setInterval: any, setImmediate: any, queueMicrotask: any, structuredClone: any;
declare var clearTimeout: any, clearInterval: any, clearImmediate: any, __dirname: string, __filename: string;
declare var Buffer: any, TextDecoder: any, TextEncoder: any, atob: any, btoa: any, crypto: any, URL: any, fetch: any;
type Buffer = any;
