/** Finds what our scenes ask of three. It takes the type checker to tell `Math.floor` from `Vector3.floor`. */
import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { ROOT } from '../../run.mjs';

/** The files that may hold one of three's objects. */
export const sceneFiles = () =>
  readdirSync(join(ROOT, 'src'), { recursive: true })
    .filter((file) => /scene[\\/].*\.ts$/.test(file))
    .sort()
    .map((file) => join(ROOT, 'src', file));

const isLibrary = (declaration) =>
  /node_modules\/(@types\/three|@tweenjs)\//.test(declaration.getSourceFile().fileName);

/**
 * - `imports`: the names imported, by package.
 * - `names`: every identifier, and `texts`: every string, such as GLSL.
 * - `members`: the properties that may be a library's, and `typed`: those that are, each as `Class.member`.
 * - `mostArguments`: for each class that is constructed or extended, how many it is given.
 */
export function readScenes(files = sceneFiles()) {
  // It is slow to load, and a build that finds its three in the cache does without.
  const ts = createRequire(import.meta.url)('typescript');
  const { config } = ts.readConfigFile(join(ROOT, 'tsconfig.json'), ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, ROOT);
  const host = { ...ts.createCompilerHost(options), jsDocParsingMode: ts.JSDocParsingMode.ParseNone };
  const program = ts.createProgram(files, { ...options, types: [] }, host);
  const checker = program.getTypeChecker();
  const [names, members, typed] = [new Set(), new Set(), new Set()];
  const [imports, mostArguments, texts] = [{}, new Map(), []];

  function access({ text }, symbol, isCalled) {
    const declarations = symbol?.declarations ?? [];
    const theirs = declarations.filter(isLibrary);
    for (const { parent } of theirs) typed.add(`${parent.name?.text}.${text}`);
    // One of their objects may be held under an interface of ours.
    const mayBeTheirs = (each) =>
      isCalled && ts.isTypeElement(each) && !program.isSourceFileDefaultLibrary(each.getSourceFile());
    if (declarations.length === 0 || theirs.length > 0 || declarations.some(mayBeTheirs)) members.add(text);
  }

  const isPlainUse = (node, parent) =>
    (ts.isNewExpression(parent) && parent.expression === node) ||
    ts.isTypeNode(parent) ||
    parent.operatorToken?.kind === ts.SyntaxKind.InstanceOfKeyword;

  function visit(node) {
    const { parent } = node;
    if (ts.isImportDeclaration(node)) {
      const values = node.importClause?.isTypeOnly ? [] : (node.importClause?.namedBindings?.elements ?? []);
      for (const { isTypeOnly, name, propertyName = name } of values)
        if (!isTypeOnly) (imports[node.moduleSpecifier.text] ??= new Set()).add(propertyName.text);
      return;
    }
    if (ts.isIdentifier(node)) names.add(node.text);
    else if (ts.isStringLiteralLike(node) || ts.isTemplateLiteralToken(node)) texts.push(node.text);
    else if (ts.isPropertyAccessExpression(node) && ts.isIdentifier(node.name))
      access(node.name, checker.getSymbolAtLocation(node.name), ts.isCallExpression(parent));
    else if (ts.isBindingElement(node) && ts.isObjectBindingPattern(parent)) {
      const key = node.propertyName ?? node.name;
      access(key, checker.getTypeAtLocation(parent).getProperty(key.text));
    } else if (ts.isObjectLiteralElement(node) && node.name?.text) members.add(node.name.text);
    else if (ts.isNewExpression(node) || ts.isExpressionWithTypeArguments(node)) {
      const isCounted = ts.isNewExpression(node) && !node.arguments?.some(ts.isSpreadElement);
      const { name } = checker.getTypeAtLocation(node).symbol ?? {};
      const count = isCounted ? (node.arguments?.length ?? 0) : Infinity;
      mostArguments.set(name, Math.max(count, mostArguments.get(name) ?? 0));
    }
    // A class that is handed on may be made with anything.
    const isHandedOn = ts.isIdentifier(node) && imports.three?.has(node.text) && !isPlainUse(node, parent);
    if (isHandedOn) mostArguments.set(node.text, Infinity);
    ts.forEachChild(node, visit);
  }

  for (const file of files) visit(program.getSourceFile(file));
  return { imports, names, texts, members, typed, mostArguments };
}
