/** Joins class names, leaving out those that are switched off: `classes("cell", chosen && "chosen")`. */
export function classes(...names: (string | false | null | undefined)[]): string {
  return names.filter(Boolean).join(" ");
}
