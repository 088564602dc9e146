/** Which functions a call may run, and which calls may run a function. Methods are told apart by their names alone. */
import { closest, isClass, isFunction, isPlatform, nameOf, parentOf, variableOf } from './survey.mjs';

/** The function or class that an identifier always stands for. */
export function definitionOf(node) {
  const variable = variableOf(node);
  if (!variable || variable.writes.length > 0) return;
  const declaration = parentOf(variable.id);
  const value = declaration.init ?? declaration;
  return declaration.id === variable.id && (isFunction(value) || isClass(value)) ? value : undefined;
}

/** A class and those that it extends. */
export const lineOf = (each) =>
  each ? [each, ...lineOf(each.superClass && definitionOf(each.superClass))] : [];
export const constructorOf = ({ body }) => body.body.find(({ kind }) => kind === 'constructor')?.value;
export const titleOf = (definition) => (parentOf(definition).id ?? definition.id)?.name;

/** The class whose instance `this` is, if that is plain. */
export function classOfThis(node) {
  const owner = closest(
    node,
    (each) => /^(Class\w+n|Property|FunctionDeclaration|StaticBlock)$/.test(each.type) || each.static,
  );
  return isClass(owner) ? owner : undefined;
}

/** The expression that a write to a property gives it, if that is plain. */
export function valueWritten(write) {
  if (write.key) return /^[gs]et$/.test(write.kind) ? undefined : write.value;
  return parentOf(write).operator === '=' ? parentOf(write).right : undefined;
}

/** `outside` says what code beyond this script does: see `outsideOf` in names.mjs. */
export function callsIn({ readsOf, writesOf }, outside) {
  const asCall = (node) => (parentOf(node).callee === node ? [parentOf(node)] : [null]);

  /** The calls through a property of this name. `null` is a use that cannot be followed. */
  const callsNamed = (name) => (!name || outside.members.has(name) ? [null] : readsOf(name).flatMap(asCall));

  /** The calls that follow from one mention of a function. */
  function callsThrough(node) {
    const parent = parentOf(node);
    if (parent.key && parent.value === node) return callsNamed(nameOf(parent));
    if (parent.operator === '=' && parent.right === node && parent.left.object)
      return callsNamed(nameOf(parent.left));
    return asCall(node);
  }

  const mentionsOf = (definition) =>
    [definition.id, parentOf(definition).init === definition && parentOf(definition).id].flatMap(
      (id) => (id && variableOf(id)?.reads) || [],
    );

  function constructionsOf(made) {
    const clones = readsOf('constructor').filter(
      (read) => read.object?.type === 'ThisExpression' && lineOf(made).includes(classOfThis(read)),
    );
    return [...mentionsOf(made), ...clones].flatMap((node) => {
      const parent = parentOf(node);
      if (parent.object === node || parent.operator === 'instanceof') return [];
      if (parent.type === 'ExportSpecifier') {
        const count = outside.mostArguments.get(node.name);
        return count === undefined
          ? []
          : [{ arguments: Array(Math.min(count, 20)).fill({ type: 'Unknown' }) }];
      }
      if (parent.superClass !== node) return asCall(node);
      const [first] = constructorOf(parent)?.body.body ?? [];
      const start = first?.expression ?? first?.test;
      const call = start?.expressions?.[0] ?? start;
      return [call?.callee?.type === 'Super' ? call : null];
    });
  }

  return {
    /** Every call that may run this function, or `null` if there may be others. */
    callsOf(definition) {
      const parent = parentOf(definition);
      const isNamed = definition.type === 'FunctionDeclaration' || parent.init === definition;
      let calls = [...mentionsOf(definition), ...(isNamed ? [] : [definition])].flatMap(callsThrough);
      if (parent.kind === 'constructor') calls = constructionsOf(closest(parent, isClass));
      const isPlain = (call) => call && !call.arguments.some(({ type }) => type === 'SpreadElement');
      return !/^[gs]et$/.test(parent.kind) && calls.every(isPlain) ? calls : null;
    },

    /** Every function that this call may run, or `null` if there may be others. */
    targetsOf({ callee }) {
      const name = callee.object && !isPlatform(callee.object) && nameOf(callee);
      if (callee.object && (!name || outside.mayTouch(name))) return null;
      const targets = (name ? writesOf(name).map(valueWritten) : [callee]).map((each) => {
        const target = each && (definitionOf(each) ?? each);
        return isClass(target) ? constructorOf(target) : target;
      });
      return targets.length > 0 && targets.every(isFunction) ? targets : null;
    },
  };
}
