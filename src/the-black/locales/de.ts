/** German. Model-made. */
import type { Translation } from './index.js';

export * from '../../languages/de.js';

export const own: Translation['own'] = {
  name: 'The Black',
  lesson: 'Mach alle Kacheln schwarz. Jede dreht ihre Nachbarn mit um.',
  tally: 'Züge {moves} · Ziel {par}',
  par: 'Ziel',
  undo: 'Rückgängig',
  redo: 'Wiederholen',
  hint: 'Tipp',
  board: 'Kacheln. Mach sie alle schwarz.',
  whiteTile: 'Reihe {row}, Spalte {col}, weiß',
  blackTile: 'Reihe {row}, Spalte {col}, schwarz',
  gap: 'Keine Kachel',
  hintedTile: '{tile}, Tipp',
  moved: 'Züge: {moves}. Übrige weiße Kacheln: {white}.',
  hinted: 'Drücke Reihe {row}, Spalte {col}.',
  variants: 'Varianten',
  classic: 'Klassisch',
  diagonal: 'Diagonal',
  wrap: 'Randlos',
  shapes: 'Formen',
  shades: 'Grautöne',
  diagonalLesson: 'Mach alle Kacheln schwarz. Jede dreht die vier an ihren Ecken mit um.',
  wrapLesson: 'Mach alle Kacheln schwarz. Jede dreht ihre Nachbarn mit um, auch über den Rand hinweg.',
  shapesLesson: 'Mach alle Kacheln schwarz. Jede dreht die mit um, auf die ihre Striche zeigen.',
  shadesLesson:
    'Mach alle Kacheln schwarz. Jede wechselt samt ihren Nachbarn die Farbe: weiß, grau, schwarz.',
  variantTally: '{variant} · {tally}',
  startOverVariant:
    'Wenn du von vorn anfängst, wird dein Fortschritt in „{variant}“ gelöscht. In den anderen Varianten bleibt er erhalten.',
  learn: 'Methode lernen',
  offer: 'Festgefahren? Lerne eine Methode',
  chaseTitle: 'Jag das Weiß',
  chaseFirst:
    'Drücke die Kachel unter einer weißen. So wird die weiße schwarz, und weiter oben ändert sich nichts.',
  chaseOn: 'Weiter so, Reihe für Reihe: Drücke immer unter der obersten weißen Kachel.',
  chaseAmiss: 'Die nicht. Drücke die Kachel mit dem Ring.',
  chaseDone: 'Alles schwarz, ganz ohne Plan. Jetzt kommt ein Brett, das sich wehrt.',
  chaseAgain: 'Jag auch hier das Weiß nach unten.',
  chaseStuck:
    'Das Weiß steckt unten fest. Der Ausweg liegt oben: Ein Schlüssel verrät, was du dort drücken musst. Hier ist es die Kachel mit dem Ring.',
  chaseLast: 'Jag es noch einmal nach unten.',
  chaseWon:
    'Das ist die Methode: jagen, drücken, was der Schlüssel zeigt, wieder jagen. Jetzt kommt der Schlüssel für dein Brett.',
  chaseNext: 'Weiter',
  chaseSkip: 'Überspringen',
  keyTitle: 'Dein Schlüssel',
  keyNote:
    'Geh nach der Jagd den Schlüssel Zeile für Zeile durch. Ist die gezeigte Kachel der untersten Reihe weiß, drücke oben die mit Ring. Noch eine Jagd, und du gewinnst.',
  keyNoNeed:
    'Diese Größe braucht keinen Schlüssel: Eine Jagd genügt immer. Hol dir den Schlüssel hier, wenn dein Brett größer ist.',
  keyPar:
    'Für die Ziel-Zugzahl merk dir, was du gedrückt hast: Eine zweimal gedrückte Kachel kannst du ganz weglassen.',
  keyBottom: 'Unterste Reihe',
  keyTop: 'Oberste Reihe',
  backToBoard: 'Zurück zum Brett',
  chosen: '{variant}, {level}. {lesson}',
  greyTile: 'Reihe {row}, Spalte {col}, grau',
  movedShades: 'Züge: {moves}. Übrige weiße Kacheln: {white}. Graue: {grey}.',
  engravedTile: '{tile}. Dreht mit um: {directions}',
  loneTile: '{tile}. Dreht nur sich selbst um',
  upLeft: 'oben links',
  up: 'oben',
  upRight: 'oben rechts',
  left: 'links',
  right: 'rechts',
  downLeft: 'unten links',
  down: 'unten',
  downRight: 'unten rechts',
  practice: 'Übungskacheln',
  keyLine: 'Ist Spalte {col} der untersten Reihe weiß, drücke in der obersten Reihe diese Spalten: {columns}',
  result: {
    one: '{name}, {level}: {marks} gelöst in {moves} Zug, Ziel: {par}.',
    other: '{name}, {level}: {marks} gelöst in {moves} Zügen, Ziel: {par}.',
  },
  ownResult: '{name}: {marks} gelöst. Züge: {moves}. Ziel: {par}.',
  variantName: '{name} ({variant})',
};
