type Colour = number[];

// The least contrasting surfaces that links stand on: `--tint` in src/styles/tokens.css.
const LIGHT_SURFACE = [234, 236, 240];
const DARK_SURFACE = [42, 47, 58];
const WCAG_AA = 4.5;

function luminance(colour: Colour): number {
  const [red = 0, green = 0, blue = 0] = colour.map((byte) => {
    const share = byte / 255;
    return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrast(a: Colour, b: Colour): number {
  const [one, other] = [luminance(a) + 0.05, luminance(b) + 0.05];
  return Math.max(one, other) / Math.min(one, other);
}

/** The colour, moved towards black or white only as far as text in it needs to be readable. */
function readableOn(surface: Colour, colour: Colour, towards: number): string {
  let moved = colour;
  for (let step = 1; contrast(moved, surface) < WCAG_AA; step += 1) {
    moved = colour.map((byte) => Math.round(byte + ((towards - byte) * step) / 50));
  }
  return `#${moved.map((byte) => byte.toString(16).padStart(2, "0")).join("")}`;
}

/** The style sheet that gives a site its accent, from `#rrggbb`. */
export function accentStyles(accent: string): string {
  const colour = [...Buffer.from(accent.slice(1), "hex")];
  return `:root{--accent:light-dark(${readableOn(LIGHT_SURFACE, colour, 0)},${readableOn(DARK_SURFACE, colour, 255)})}\n`;
}
