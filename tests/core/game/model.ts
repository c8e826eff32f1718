// The rules of play, written again as plainly as possible. It imports nothing.

export const WORDS = [
  'TEA',
  'EAT',
  'ATE',
  'TEAS',
  'SEAT',
  'EAST',
  'SEA',
  'SET',
  'RAT',
  'RATE',
  'TEAR',
  'STARE',
];
export const SIDE = 3;

const POINTS = { 3: 1, 4: 1, 5: 2 };
const touch = (a, b) =>
  a !== b &&
  Math.abs((a % SIDE) - (b % SIDE)) < 2 &&
  Math.abs(Math.floor(a / SIDE) - Math.floor(b / SIDE)) < 2;

export function pathOf(letters, word, path = []) {
  if (path.length === word.length) return path;
  for (let cell = 0; cell < letters.length; cell++) {
    const fits = letters[cell] === word[path.length] && !path.includes(cell);
    const whole =
      fits && (path.length === 0 || touch(path.at(-1), cell)) && pathOf(letters, word, [...path, cell]);
    if (whole) return whole;
  }
  return null;
}

export const wordsIn = (letters) => WORDS.filter((word) => pathOf(letters, word));

/** One game. Words are offered whole, and Undo goes back to before the latest that is still held. */
export function createModel(letters, seconds) {
  const model = {
    letters,
    words: [],
    undone: [],
    /** How many of the latest words Undo can reach. */
    reach: 0,
    hasDictionary: false,
    spent: 0,
    paused: seconds !== null,
    inTime: null,
    score: null,
    solved: false,
    revealed: new Set(),
    timed: seconds !== null,
  };
  const racing = () => model.timed && model.inTime === null;
  const covered = () => racing() && model.paused;

  const counts = (word) => model.words.includes(word) && !model.revealed.has(word);
  function shownAsMissed() {
    if (!model.hasDictionary || !model.inTime) return [];
    const missed = wordsIn(model.letters)
      .filter((word) => !model.inTime.includes(word))
      .sort((a, b) => b.length - a.length);
    const lettersOf = (word) => word.split('').sort().join();
    const isNear = (word) =>
      model.inTime.some((own) => word.includes(own) || lettersOf(own) === lettersOf(word));
    const cluster = ['TEA', 'TEAS', 'TEAR'];
    return [
      ...missed.slice(0, 3),
      ...missed.filter(isNear).slice(0, 8),
      ...(cluster.every((word) => missed.includes(word)) ? cluster : []),
    ];
  }

  function endRound() {
    Object.assign(model, { inTime: [...model.words], undone: [], reach: 0 });
  }

  function settle() {
    const all = wordsIn(model.letters);
    if (!model.hasDictionary) return;
    if (racing() && !model.paused && all.length > 0 && all.every(counts)) endRound();
    if (model.inTime && model.score === null) {
      const counted = model.inTime.filter(counts);
      model.score = counted.reduce((sum, word) => sum + POINTS[word.length], 0);
    }
  }

  const moves = {
    offer(word) {
      const refused = word.length < 3 || model.words.includes(word) || !pathOf(model.letters, word);
      if (covered()) return;
      model.undone = [];
      if (refused || (model.hasDictionary && !WORDS.includes(word))) return;
      model.words.push(word);
      model.reach++;
      if (model.solved || shownAsMissed().includes(word)) model.revealed.add(word);
      else model.revealed.delete(word);
    },
    undo() {
      if (covered() || model.reach === 0) return;
      model.reach--;
      model.undone.push(model.words.pop());
    },
    redo() {
      if (covered() || model.undone.length === 0) return;
      model.reach++;
      model.words.push(model.undone.pop());
    },
    solve: () => (model.solved ||= !covered()),
    wait(ms) {
      if (!racing() || model.paused) return;
      model.spent = Math.min(seconds * 1000, model.spent + ms);
      if (model.spent === seconds * 1000) endRound();
    },
    pause: () => (model.paused = true),
    resume: () => (model.paused = false),
    dictionary() {
      const isWord = (word) => WORDS.includes(word);
      model.reach = model.words.slice(model.words.length - model.reach).filter(isWord).length;
      Object.assign(model, {
        hasDictionary: true,
        words: model.words.filter(isWord),
        undone: model.undone.filter(isWord),
      });
    },
    reload: () => Object.assign(model, { hasDictionary: false, paused: true, undone: [], reach: 0 }),
    /** The edit is followed by a reload, so that no history has to be modelled across it. */
    edit(cell, letter) {
      const edited = model.letters.slice(0, cell) + letter + model.letters.slice(cell + 1);
      const words = model.words.filter((word) => pathOf(edited, word));
      Object.assign(model, { letters: edited, words, timed: false, inTime: null, score: null });
      moves.reload();
    },
  };

  return {
    state: model,
    covered,
    racing,
    play(name, ...details) {
      moves[name](...details);
      settle();
    },
  };
}
