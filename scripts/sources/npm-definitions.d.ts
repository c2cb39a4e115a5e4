// The published types of @npmcli/config leave out this documented entry point.
declare module "@npmcli/config/lib/definitions/index.js" {
  import type NpmConfig from "@npmcli/config";

  const npm: Pick<ConstructorParameters<typeof NpmConfig>[0], "definitions" | "shorthands" | "flatten">;
  export default npm;
}
