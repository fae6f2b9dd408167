// Values as Node's `console.log` writes them, as far as an answer or a note on stderr needs.

const MAX_DEPTH = 2;
const MAX_ITEMS = 100;

export function format(values: unknown[]): string {
  const rest = [...values];
  const text = (value: unknown) => (typeof value === "string" ? value : inspect(value, 0));
  if (typeof rest[0] !== "string" || rest.length === 1) return rest.map(text).join(" ");
  const first = String(rest.shift()).replace(/%[sdifjoO%]/g, (mark) => {
    if (mark === "%%") return "%";
    if (rest.length === 0) return mark;
    const value = rest.shift();
    if (mark === "%j") return JSON.stringify(value);
    if (mark === "%d" && typeof value !== "bigint") return text(Number(value));
    if (mark === "%i" && typeof value !== "bigint") return text(Number.parseInt(String(value), 10));
    return text(mark === "%f" ? Number.parseFloat(String(value)) : value);
  });
  return [first, ...rest.map(text)].join(" ");
}

function inspect(value: unknown, depth: number): string {
  if (typeof value === "string") return `'${value}'`;
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return `[Function: ${value.name}]`;
  if (Object.is(value, -0)) return "-0";
  if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
  if (depth > MAX_DEPTH) return Array.isArray(value) ? "[Array]" : "[Object]";
  const inner = (item: unknown) => inspect(item, depth + 1);
  if (Array.isArray(value)) return list("[", value, inner, "]");
  if (value instanceof Set) return list(`Set(${value.size}) {`, [...value], inner, "}");
  if (value instanceof Map) return list(`Map(${value.size}) {`, [...value], (it) => it.map(inner).join(" => "), "}");
  return list("{", Object.entries(value), ([key, item]) => `${key}: ${inner(item)}`, "}");
}

function list<Item>(open: string, items: Item[], show: (item: Item) => string, close: string): string {
  const shown = items.slice(0, MAX_ITEMS).map(show);
  if (items.length > MAX_ITEMS) shown.push(`... ${items.length - MAX_ITEMS} more items`);
  return shown.length ? `${open} ${shown.join(", ")} ${close}` : open + close;
}
