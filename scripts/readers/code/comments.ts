/** Comments on adjacent lines. */
export interface Group {
  from: number;
  to: number;
  lines: string[];
  /** Whether code stands before it on its first line. */
  trailing: boolean;
}

/** The comment lines that belong to a declaration. */
export interface Comments {
  above: string[];
  /** The group one blank line further up, where generators also look for a type's markers. */
  detached: string[];
  beside: string[];
}

const DIRECTIVE = /^\/\/(?:[a-z\d]+:[a-z\d]|nolint\b)/;

/** A comment's lines without the signs that make it one. */
export function linesOf(comment: string): string[] {
  if (comment.startsWith("//")) return DIRECTIVE.test(comment) ? [] : [comment.replace(/^\/{2,3} ?/, "").trimEnd()];
  const [first = "", ...rest] = comment.slice(2, -2).split("\n");
  const written = rest.filter((line) => line.trim());
  const starred = written.every((line) => line.trimStart().startsWith("*"));
  const margin = written.reduce((least, line) => Math.min(least, line.search(/\S/)), Infinity);
  const lines = rest.map((line) => (starred ? line.replace(/^\s*\* ?/, "") : line.slice(margin)).trimEnd());
  return [first.replace(/^\*+/, "").trim(), ...lines];
}

/** Gives the comments of the declaration between two offsets. */
export function attacher(text: string, groups: Group[]): (from: number, to: number) => Comments {
  /** Groups by the offset of what follows them, and by the offset where the code before them ends. */
  const before = new Map<number, { group: Group; breaks: number }>();
  const after = new Map<number, Group>();
  const space = /\s*/y;
  for (const group of groups) {
    if (group.trailing) {
      let end = group.from;
      while (/[ \t]/.test(text.charAt(end - 1))) end -= 1;
      after.set(end, group);
      if (text[end - 1] === ";") after.set(end - 1, group);
    } else {
      space.lastIndex = group.to;
      const gap = space.exec(text)?.[0] ?? "";
      before.set(group.to + gap.length, { group, breaks: gap.split("\n").length - 1 });
    }
  }
  return (from, to) => {
    const near = before.get(from);
    const above = near && near.breaks < 2 ? near.group : undefined;
    const far = above ? before.get(above.from) : near;
    return {
      above: above?.lines ?? [],
      detached: far?.breaks === 2 ? far.group.lines : [],
      beside: after.get(to)?.lines ?? [],
    };
  };
}
