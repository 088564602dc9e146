/** Polish. Model-made. */
import type { Translation } from './index.js';

export * from '../../languages/pl.js';

export const own: Translation['own'] = {
  name: 'The Black',
  lesson: 'Odwróć wszystkie kafelki na czarno. Kafelek odwraca się razem z sąsiednimi.',
  tally: 'Ruchy {moves} · Cel {par}',
  par: 'Cel',
  undo: 'Cofnij',
  redo: 'Ponów',
  hint: 'Podpowiedź',
  board: 'Kafelki. Odwróć wszystkie na czarno.',
  whiteTile: 'Rząd {row}, kolumna {col}, biały',
  blackTile: 'Rząd {row}, kolumna {col}, czarny',
  gap: 'Brak kafelka',
  hintedTile: '{tile}, podpowiedź',
  moved: 'Ruchy: {moves}. Pozostałe białe kafelki: {white}.',
  hinted: 'Naciśnij kafelek: rząd {row}, kolumna {col}.',
  variants: 'Warianty',
  classic: 'Klasyka',
  diagonal: 'Na ukos',
  wrap: 'Pętla',
  shapes: 'Znaki',
  shades: 'Odcienie',
  diagonalLesson:
    'Odwróć wszystkie kafelki na czarno. Kafelek odwraca się razem z czterema sąsiadami po skosie.',
  wrapLesson: 'Odwróć wszystkie kafelki na czarno. Kafelek odwraca się z sąsiednimi, a brzegi się łączą.',
  shapesLesson:
    'Odwróć wszystkie kafelki na czarno. Kafelek odwraca się razem z tymi, na które wskazują jego znaki.',
  shadesLesson:
    'Odwróć wszystkie kafelki na czarno. Kafelek i jego sąsiedzi zmieniają kolor: biały, szary, czarny.',
  variantTally: '{variant} · {tally}',
  startOverVariant:
    'Jeśli zaczniesz od zera, stracisz postępy w wariancie „{variant}”, ale zachowasz je w pozostałych.',
  learn: 'Poznaj metodę',
  offer: 'Nie idzie? Poznaj metodę',
  chaseTitle: 'Spychaj białe',
  chaseFirst: 'Naciśnij kafelek pod białym. Biały stanie się czarny, a wyżej nic się nie zmieni.',
  chaseOn: 'I tak dalej, rząd po rzędzie: zawsze naciskaj pod najwyższym białym kafelkiem.',
  chaseAmiss: 'Nie ten. Naciśnij kafelek z kółkiem.',
  chaseDone: 'Wszystko czarne, i to bez planowania. Teraz plansza, która stawia opór.',
  chaseAgain: 'Tu też zepchnij białe w dół.',
  chaseStuck:
    'Białe utknęły na dole. Wyjście jest na górze, a klucz mówi, co tam nacisnąć. Tutaj to kafelek z kółkiem.',
  chaseLast: 'Jeszcze raz zepchnij białe w dół.',
  chaseWon:
    'To cała metoda: zepchnij, naciśnij według klucza, zepchnij ponownie. Teraz klucz do twojej planszy.',
  chaseNext: 'Dalej',
  chaseSkip: 'Pomiń',
  keyTitle: 'Klucz do planszy',
  keyNote:
    'Po zepchnięciu białych sprawdź po kolei każdy wiersz klucza. Jeśli wskazany kafelek dolnego rzędu jest biały, naciśnij na górze te z kółkiem. Potem zepchnij białe jeszcze raz i wygrasz.',
  keyNoNeed:
    'Ten rozmiar nie wymaga klucza: jedno spychanie zawsze wystarcza. Wróć po klucz do większej planszy.',
  keyPar:
    'Aby nie przekroczyć docelowej liczby ruchów, zapamiętuj ruchy: kafelka naciśniętego dwa razy można nie naciskać wcale.',
  keyBottom: 'Dolny rząd',
  keyTop: 'Górny rząd',
  backToBoard: 'Wróć do planszy',
  chosen: '{variant}, {level}. {lesson}',
  greyTile: 'Rząd {row}, kolumna {col}, szary',
  movedShades: 'Ruchy: {moves}. Pozostałe białe kafelki: {white}. Szare: {grey}.',
  engravedTile: '{tile}. Odwraca kafelki: {directions}',
  loneTile: '{tile}. Odwraca tylko siebie',
  upLeft: 'u góry po lewej',
  up: 'u góry',
  upRight: 'u góry po prawej',
  left: 'po lewej',
  right: 'po prawej',
  downLeft: 'u dołu po lewej',
  down: 'u dołu',
  downRight: 'u dołu po prawej',
  practice: 'Kafelki do ćwiczeń',
  keyLine: 'Jeśli w dolnym rzędzie kolumna {col} jest biała, naciśnij w górnym rzędzie te kolumny: {columns}',
  result: {
    one: '{name}, {level}: {marks} rozwiązano w {moves} ruchu, cel: {par}.',
    few: '{name}, {level}: {marks} rozwiązano w {moves} ruchach, cel: {par}.',
    many: '{name}, {level}: {marks} rozwiązano w {moves} ruchach, cel: {par}.',
    other: '{name}, {level}: {marks} rozwiązano w {moves} ruchu, cel: {par}.',
  },
  ownResult: '{name}: {marks} rozwiązano. Ruchy: {moves}. Cel: {par}.',
  variantName: '{name} ({variant})',
};
