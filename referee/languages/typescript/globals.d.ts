// The judge's globals, and enough of Node's for a bot to check without Node's own types.
declare function readline(): string;
declare function print(...values: unknown[]): void;
declare function printErr(...values: unknown[]): void;
declare var console: any, process: any, require: any, module: any, performance: any, Buffer: any;
declare var setTimeout: any, setInterval: any, setImmediate: any, structuredClone: any;
