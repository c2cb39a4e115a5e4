import { withoutPatching } from "../../../src/kubernetes/schemas.ts";
import { memoize } from "../../../src/model/memo.ts";
import type { Type } from "../../../src/model/types.ts";
import { InputError } from "../../errors.ts";
import { ownForm } from "../code/kubernetes.ts";
import { readMarks } from "../code/markers.ts";
import { reachable, type Unit } from "../code/unit.ts";
import { countShapes } from "../schema/size.ts";
import { withAbsentNote } from "./absent.ts";
import { declaredForm } from "./builtins.ts";
import { isExported } from "./fields.ts";
import { type GoFile, hasTags, type TypeDeclaration } from "./file.ts";
import { type GoPackage, typeName } from "./package.ts";
import { isForCrds, placePackage, readResource } from "./resource.ts";
import type { Declared } from "./scope.ts";
import { createShapeReader, type ShapeReader } from "./shapes.ts";

/** Unnamed structs can double at each level, and each copy would be a row. */
const MOST_SHAPES = 100_000;

const isData = ({ type }: TypeDeclaration) => type.kind !== "interface" && type.kind !== "opaque";

const describesApi = ({ types }: GoFile) =>
  types.some(
    (one) =>
      hasTags(one) ||
      [...one.doc.markers.keys()].some((name) => /^(?:enum|kubebuilder:(?:object|validation))/.test(name)),
  );

/** A kind marked `skipversion` is in no CRD, and nor is its list. If the package has no other kind, none of its types is. */
function isSkipped({ name }: TypeDeclaration, goPackage: GoPackage): boolean {
  const { skipped, hasOtherKinds } = findSkipped(goPackage);
  return skipped.size > 0 && (!hasOtherKinds || skipped.has(name));
}

const findSkipped = memoize((goPackage: GoPackage) => {
  const all = [...goPackage.types.values()];
  const marked = all.filter(({ doc }) => doc.markers.has("kubebuilder:skipversion"));
  const skipped = new Set(marked.flatMap(({ name }) => [name, `${name}List`]));
  return { skipped, hasOtherKinds: all.some((one) => !skipped.has(one.name) && readResource(one, goPackage)) };
});

function readType(declared: Declared, shapes: ShapeReader): Type {
  const { declaration, goPackage } = declared;
  const { text, markers } = declaration.doc;
  const name = typeName(goPackage.importPath, declaration.name);
  const shape = declaredForm(declaration.name, goPackage) ?? ownForm(name) ?? shapes.toShape(declared);
  if (countShapes(shape) > MOST_SHAPES) {
    const cure = "Give the inner structs names.";
    throw new InputError(
      `${declaration.file.source.name}: ${declaration.name} has too many fields once its unnamed structs are written out. ${cure}`,
    );
  }
  const isCustom = isForCrds(goPackage);
  return {
    name,
    title: declaration.name,
    resource: readResource(declaration, goPackage),
    text: withAbsentNote(text, shapes.absentIn(declared)),
    kubernetes: isCustom ? "custom" : undefined,
    shape: isCustom ? withoutPatching(shape) : shape,
    marks: readMarks(markers, { deprecated: markers.has("kubebuilder:deprecatedversion") || undefined }),
  };
}

/**
 * The exported types of the files that describe an API, and all that those lead to. So a controller's own structs,
 * which have no tags, stay out unless there is nothing else.
 */
export function readStructs(packages: GoPackage[]): Unit[] {
  const shapes = createShapeReader(packages);
  const files = packages.flatMap((goPackage) => goPackage.files);
  const describing = new Set(files.some(describesApi) ? files.filter(describesApi) : files);
  const roots: Type[] = [];
  const units = packages.map((goPackage) => {
    const place = placePackage(goPackage);
    const types = [...goPackage.types.values()].filter(isData).map((declaration) => {
      const type = { ...readType({ declaration, goPackage }, shapes), ...place };
      if (isExported(declaration.name) && describing.has(declaration.file) && !isSkipped(declaration, goPackage))
        roots.push(type);
      return type;
    });
    return { source: goPackage.source, types };
  });
  const kept = new Set(
    [
      ...reachable(
        roots,
        units.flatMap(({ types }) => types),
      ),
    ].map(({ name }) => name),
  );
  return units.map(({ source, types }) => ({ source, types: types.filter(({ name }) => kept.has(name)) }));
}
