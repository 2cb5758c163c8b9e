// Puts a probe before each statement of a program in a language with braces. Lines keep their numbers.

/** @typedef {import("@lezer/common").SyntaxNode} Node */
/** @typedef {{ name: string, probe: string }} Variable `probe` is the code that logs it. */
/**
 * @typedef {object} Dialect
 * @property {import("@lezer/common").Parser} parser
 * @property {(node: Node, text: (node: Node) => string) => Variable[]} declared by a declaration, a list of parameters, or the head of a loop
 * @property {(node: Node, text: (node: Node) => string) => boolean} isSkipped whether a function is left as it is
 * @property {(variables: Variable[], line: number) => string} probe an expression
 * @property {[string, string]} call what goes round a function's statements
 */

const FUNCTION =
  /^(Function(Definition|Declaration|Expression)|ArrowFunction|MethodDeclaration|LambdaExpression)$/;
const BLOCK = /^(Script|Block|CompoundStatement|SwitchBody|CaseStatement)$/;
const CONTROL = /^((If|While|Do|For)Statement|ForRangeLoop)$/;
const STATEMENT = /^(\w+Statement|ForRangeLoop|Block|Declaration|VariableDeclaration)$/;

/** @param {Node} node */
export function childrenOf(node) {
  const children = [];
  for (let child = node.firstChild; child; child = child.nextSibling) children.push(child);
  return children;
}

/** @type {(source: string, dialect: Dialect) => string} */
export function instrument(source, dialect) {
  /** @type {Map<number, string>} By offset. */
  const insertions = new Map();
  /** @type {(at: number, code: string) => unknown} */
  const insert = (at, code) => insertions.set(at, (insertions.get(at) ?? "") + code);
  const lineEnds = [...source.matchAll(/\n/g)].map(({ index }) => index);
  const text = (/** @type {Node} */ { from, to }) => source.slice(from, to);
  /** @type {(at: number, scope: Variable[]) => string} An inner variable hides an outer one of its name. */
  const probe = (at, scope) =>
    dialect.probe(
      [...new Map(scope.map((variable) => [variable.name, variable])).values()],
      lineEnds.findLastIndex((end) => end < at) + 2,
    );

  /** @type {(node: Node, outer: Variable[]) => void} */
  function visitFunction(node, outer) {
    const body = node.getChild("CompoundStatement") ?? node.getChild("Block");
    if (dialect.isSkipped(node, text)) return;
    if (!body) return visitChildren(node, outer, false);
    const words = new Set(text(body).split(/[^\p{L}\p{N}_$]+/u));
    const scope = [...outer.filter(({ name }) => words.has(name)), ...dialect.declared(node, text)];
    insert(body.from + 1, dialect.call[0]);
    const atEnd = visitBlock(body, scope);
    insert(body.to - 1, `;${probe(body.to, atEnd)};${dialect.call[1]}`);
  }

  /** @type {(block: Node, outer: Variable[]) => Variable[]} */
  function visitBlock(block, outer) {
    let scope = outer;
    for (const node of childrenOf(block)) {
      // After something that didn't parse, such as a macro for a loop, a probe could take the place of its body.
      const isSafe = !node.prevSibling?.lastChild?.type.isError;
      if (isSafe && STATEMENT.test(node.name) && !BLOCK.test(node.name))
        insert(node.from, `;${probe(node.from, scope)};`);
      visit(node, scope, true);
      if (!FUNCTION.test(node.name) && !CONTROL.test(node.name))
        scope = [...scope, ...dialect.declared(node, text)];
    }
    return scope;
  }

  /** @type {(node: Node, outer: Variable[]) => void} */
  function visitControl(node, outer) {
    const scope = [...outer, ...dialect.declared(node, text)];
    const test = testOf(node, source);
    if (test) insert(test.from, `${probe(test.from, scope)},`);
    for (const child of childrenOf(node)) {
      const isBody =
        STATEMENT.test(child.name) && child.nextSibling?.name.match(/^(else|while|\w+Comment)$/) !== null;
      const needsBraces = isBody && !BLOCK.test(child.name) && !child.lastChild?.type.isError;
      if (needsBraces) insert(child.from, `{${probe(child.from, scope)};`);
      visit(child, isBody ? scope : outer, true);
      if (needsBraces) insert(child.to, "}");
    }
  }

  /** @type {(node: Node, outer: Variable[], isRunning: boolean) => void} */
  function visitChildren(node, outer, isRunning) {
    let scope = outer;
    for (const child of childrenOf(node)) {
      visit(child, scope, isRunning);
      if (node.name === "Program" && !FUNCTION.test(child.name))
        scope = [...scope, ...dialect.declared(child, text)];
    }
  }

  /** @type {(node: Node, scope: Variable[], isRunning: boolean) => void} Outside a function, C runs no statement. */
  function visit(node, scope, isRunning) {
    if (FUNCTION.test(node.name)) visitFunction(node, scope);
    else if (isRunning && BLOCK.test(node.name)) visitBlock(node, scope);
    else if (isRunning && CONTROL.test(node.name)) visitControl(node, scope);
    else visitChildren(node, scope, isRunning);
  }

  const root = dialect.parser.parse(source).topNode;
  visit(root, [], root.name === "Script");
  const offsets = [0, ...insertions.keys()].sort((a, b) => a - b);
  return offsets
    .map((at, i) => (i > 0 ? insertions.get(at) : "") + source.slice(at, offsets[i + 1]))
    .join("");
}

/** @type {(loop: Node, source: string) => Node | undefined} The expression that a loop tests each time round. */
function testOf(loop, source) {
  if (loop.name === "ForStatement") {
    const parts = childrenOf(loop.getChild("ForSpec") ?? loop).filter(({ name }) => name !== ";");
    const isBetweenSemicolons = (/** @type {Node} */ { from, to }) =>
      source.slice(0, from).trimEnd().endsWith(";") && source.slice(to).trimStart().startsWith(";");
    return parts.find((part) => part.type.is("Expression") && isBetweenSemicolons(part));
  }
  const condition = loop.getChild("ConditionClause") ?? loop.getChild("ParenthesizedExpression");
  return (loop.name !== "IfStatement" && condition?.getChild("Expression")) || undefined;
}
