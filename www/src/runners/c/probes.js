// Puts the probes of `recorder.h` into a C or C++ source.

import { parser } from "@lezer/cpp";
import { childrenOf, instrument } from "../recorder/instrument.js";
import RECORDER from "./recorder.h";

/** @import { Dialect, Node } from "../recorder/instrument.js" */

const DECLARATOR = /^(Init|Array|Pointer|Reference|StructuredBinding|Function|Parenthesized)Declarator$/;

/** @type {(declarator: Node) => Node[]} */
function namesIn(declarator) {
  if (declarator.name === "Identifier") return [declarator];
  if (declarator.name === "StructuredBindingDeclarator") return declarator.getChildren("Identifier");
  const inner = childrenOf(declarator).find(isDeclarator);
  return inner ? namesIn(inner) : [];
}

/** @param {Node} node */
const isDeclarator = (node) => node.name === "Identifier" || DECLARATOR.test(node.name);

/** @type {(node: Node) => Node | undefined} */
function parametersOf(node) {
  const declarator = childrenOf(node).find(({ name }) => name.endsWith("Declarator"));
  return node.getChild("ParameterList") ?? (declarator && parametersOf(declarator));
}

/** @type {(node: Node) => Node[]} */
function declaredBy(node) {
  if (/^(FunctionDefinition|LambdaExpression)$/.test(node.name)) {
    const parameters = parametersOf(node);
    return parameters ? childrenOf(parameters).flatMap(declaredBy) : [];
  }
  if (node.name === "ForStatement") return node.getChildren("Declaration").flatMap(declaredBy);
  const declarators = childrenOf(node).filter(isDeclarator);
  if (/^(ForRangeLoop|(Optional)?ParameterDeclaration)$/.test(node.name))
    return declarators.slice(0, 1).flatMap(namesIn);
  // Within a function, `Node next(a, b);` is a variable. Outside, it is a function that may be overloaded.
  const isVariable = (/** @type {Node} */ it) => node.parent?.name !== "Program" || !parametersOf(it);
  return node.name === "Declaration" ? declarators.filter(isVariable).flatMap(namesIn) : [];
}

/** @type {(identifier: Node, text: (node: Node) => string) => string} C has no overloading, so the declaration says which macro fits. */
function probeInC(identifier, text) {
  let [declaration, shape] = [identifier, ""];
  while (declaration.parent && isDeclarator(declaration)) {
    declaration = declaration.parent;
    shape += declaration.name.match(/^(Array|Pointer|Function)/)?.[0][0] ?? "";
  }
  const [name, type] = [
    text(identifier),
    text(declaration.getChild("PrimitiveType") ?? declaration.firstChild ?? declaration),
  ];
  const macros =
    type === "char"
      ? { "": "VALUE", AA: "GRID" }
      : { "": "VALUE", A: "LIST", P: declaration.name === "Declaration" || type === "void" ? "" : "TARGET" };
  const macro = Reflect.get(macros, shape);
  return macro ? `RECORD_${macro}(${name});` : "";
}

/** @type {(isC: boolean) => Dialect} */
const dialect = (isC) => ({
  parser,
  declared: (node, text) =>
    declaredBy(node).map((it) => ({
      name: text(it),
      probe: isC ? probeInC(it, text) : `RECORD_VALUE(${text(it)});`,
    })),
  isSkipped(node, text) {
    const head = text(node).split("{")[0];
    const isConstructor =
      node.parent?.name === "FieldDeclarationList" && node.firstChild?.name === "FunctionDeclarator";
    // The parser takes `int dx[4]{0, 0, -1, 1}` for a function.
    const isVariable = node.name === "FunctionDefinition" && !parametersOf(node);
    return isConstructor || isVariable || head.includes("operator") || head.includes("constexpr");
  },
  probe: (variables) => `({if(RECORD_STEP){${variables.map(({ probe }) => probe).join("")}}0;})`,
  call: ["RECORD_CALL;", ""],
});

/** @param {import("../../engine/types.js").Build} build */
export function withProbes({ source, language, fileName }) {
  // What comes before is the judge's own.
  const own = source.indexOf(`#line 1 "${fileName}"`);
  return `${source.slice(0, own)}${RECORDER}\n${instrument(source.slice(own), dialect(language === "c"))}`;
}
