/** Makes the tween.js that is bundled. It keeps its easings in tables and its methods on prototypes, where no bundler looks. */
import { rewrite } from '../syntax.mjs';
import { withShortNames } from './names.mjs';
import { importedFrom, settled } from './prune.mjs';
import { closest, nameOf, survey, variableOf } from './survey.mjs';

export function prunedTween(scenes) {
  const pruned = settled(importedFrom('@tweenjs/tween.js', scenes), (code) => {
    const { tree, readsOf } = survey(code);
    const isUnused = (name) => readsOf(name).length === 0 && !scenes.members.has(name);
    const isTable = ({ id }) => /^(Easing|Interpolation)$/.test(id?.name);
    return rewrite(
      code,
      (node, parent, textOf) => {
        const { left } = node.type === 'ExpressionStatement' ? node.expression : {};
        if (left?.object?.property?.name === 'prototype' && isUnused(nameOf(left))) return '';
        if (parent === tree && node.declarations?.every(({ id }) => variableOf(id).reads.length === 0))
          return '';
        if (
          node.type === 'ObjectExpression' &&
          closest(node, isTable) &&
          node.properties.map(nameOf).some(isUnused)
        )
          return `{${node.properties.filter((each) => !isUnused(nameOf(each))).map(textOf)}}`;
      },
      tree,
    );
  });
  return withShortNames(pruned, scenes);
}
