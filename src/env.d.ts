declare namespace App {
  interface Locals {
    /** What every component of one of our pages is given. */
    fieldbook: import("./components/content.ts").Content & { page: import("./pages/routes.ts").Page };
    /** Only under `fieldbook build`. */
    fieldbookBuild(render: import("./pages/server.ts").RenderPage): Promise<unknown>;
    /** What we use of Starlight's. */
    starlightRoute: { sidebar: import("./components/starlight/sidebar.ts").Entry[] };
  }
}

/** Made by the integration. There is none in the routes that are compiled for `fieldbook build`. */
declare module "virtual:fieldbook/content" {
  export const content: import("./components/host/content.ts").HostedContent | undefined;
}

/** The components that a site may replace. */
declare module "virtual:fieldbook/components" {
  export const Frame: typeof import("./components/layout/Frame.astro").default;
  export const TypeHeader: typeof import("./components/type/TypeHeader.astro").default;
  export const RowExtras: typeof import("./components/tree/RowExtras.astro").default;
  export const Footer: (props: import("./components/layout/props.ts").FrameProps) => unknown;
}

/** For `tsc`, which reads no component, and for Starlight's, which is installed only where it is used. */
declare module "*.astro" {
  const Component: (props: Record<string, unknown>) => unknown;
  export default Component;
}
