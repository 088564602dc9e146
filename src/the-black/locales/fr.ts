/** French. Model-made. */
import type { Translation } from './index.js';

export * from '../../languages/fr.js';

export const own: Translation['own'] = {
  name: 'The Black',
  lesson: 'Passez toutes les tuiles au noir. Chacune se retourne avec ses voisines.',
  tally: 'Coups {moves} · Minimum {par}',
  par: 'Minimum',
  undo: 'Annuler',
  redo: 'Rétablir',
  hint: 'Indice',
  board: 'Tuiles. Passez-les toutes au noir.',
  whiteTile: 'Rangée {row}, colonne {col}, blanche',
  blackTile: 'Rangée {row}, colonne {col}, noire',
  gap: 'Pas de tuile',
  hintedTile: '{tile}, indice',
  moved: 'Coups\u202f: {moves}. Tuiles blanches restantes\u202f: {white}.',
  hinted: 'Appuyez sur la tuile rangée {row}, colonne {col}.',
  variants: 'Variantes',
  classic: 'Normal',
  diagonal: 'Diagonal',
  wrap: 'Boucle',
  shapes: 'Formes',
  shades: 'Nuances',
  diagonalLesson: 'Passez toutes les tuiles au noir. Chacune se retourne avec les quatre en diagonale.',
  wrapLesson:
    'Passez toutes les tuiles au noir. Chacune se retourne avec ses voisines, et les bords se rejoignent.',
  shapesLesson:
    'Passez toutes les tuiles au noir. Chacune se retourne avec celles que ses marques désignent.',
  shadesLesson:
    'Passez toutes les tuiles au noir. Chacune change avec ses voisines\u202f: blanc, gris, noir.',
  variantTally: '{variant} · {tally}',
  startOverVariant:
    'Recommencer efface votre progression dans la variante {variant}, mais pas dans les autres.',
  learn: 'Apprendre une méthode',
  offer: 'Ça coince\u202f? Voir une méthode',
  chaseTitle: 'Chassez le blanc',
  chaseFirst:
    'Appuyez sur la tuile située sous une blanche. La blanche devient noire, et rien ne change plus haut.',
  chaseOn: 'Continuez, rangée par rangée\u202f: appuyez toujours sous la tuile blanche la plus haute.',
  chaseAmiss: 'Pas celle-là. Appuyez sur la tuile entourée.',
  chaseDone: 'Tout est noir, sans rien calculer. Place à un plateau qui résiste.',
  chaseAgain: 'Ici aussi, chassez le blanc vers le bas.',
  chaseStuck:
    'Le blanc est coincé en bas. L’issue est en haut, où une clé indique sur quoi appuyer. Ici, c’est la tuile entourée.',
  chaseLast: 'Chassez encore le blanc vers le bas.',
  chaseWon:
    'Voilà la méthode\u202f: chasser, appuyer selon la clé, chasser encore. Passons à la clé de votre plateau.',
  chaseNext: 'Suivant',
  chaseSkip: 'Passer',
  keyTitle: 'La clé du plateau',
  keyNote:
    'Après une descente, lisez les lignes une à une. Si la tuile indiquée en bas est blanche, appuyez sur celles entourées en haut. Une dernière descente, et c’est gagné.',
  keyNoNeed:
    'À cette taille, pas besoin de clé\u202f: une descente suffit toujours. Revenez chercher celle d’un plateau plus grand.',
  keyPar:
    'Pour viser le minimum, notez vos coups\u202f: appuyer deux fois sur une tuile revient à ne pas y toucher.',
  keyBottom: 'Rangée du bas',
  keyTop: 'Rangée du haut',
  backToBoard: 'Retour au plateau',
  chosen: '{variant}, {level}. {lesson}',
  greyTile: 'Rangée {row}, colonne {col}, grise',
  movedShades: 'Coups\u202f: {moves}. Tuiles blanches restantes\u202f: {white}. Grises\u202f: {grey}.',
  engravedTile: '{tile}. Retourne les tuiles voisines\u202f: {directions}',
  loneTile: '{tile}. Ne retourne qu’elle-même',
  upLeft: 'en haut à gauche',
  up: 'en haut',
  upRight: 'en haut à droite',
  left: 'à gauche',
  right: 'à droite',
  downLeft: 'en bas à gauche',
  down: 'en bas',
  downRight: 'en bas à droite',
  practice: 'Tuiles d’entraînement',
  keyLine:
    'Si la colonne {col} de la rangée du bas est blanche, appuyez sur ces colonnes de la rangée du haut\u202f: {columns}',
  result: {
    one: '{name}, {level}\u202f: {marks} résolu en {moves} coup, minimum {par}.',
    other: '{name}, {level}\u202f: {marks} résolu en {moves} coups, minimum {par}.',
  },
  ownResult: '{name}\u202f: {marks} résolu. Coups\u202f: {moves}. Minimum\u202f: {par}.',
  variantName: '{name} ({variant})',
};
