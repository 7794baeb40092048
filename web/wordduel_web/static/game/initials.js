// What stands for each player in an avatar.

/**
 * Each seat's first character, and where that is shared a second that tells them apart.
 * @param {{seat: number, name: string}[]} players
 * @returns {Map<number, string[]>}
 */
export function initials(players) {
  const spelled = players.map(({ seat, name }) => ({ seat, letters: characters(name) }));
  spelled.sort((a, b) => a.seat - b.seat);
  /** @type {Map<number, string[]>} */
  const chosen = new Map();
  for (const { seat, letters } of spelled) {
    const [first = ""] = letters;
    const alike = spelled.filter((other) => other.seat !== seat && other.letters[0] === first);
    const own = letters.filter((letter, at) =>
      alike.every((other) => other.letters[at] !== letter),
    );
    const wishes = alike.length ? [...own, "", `${seat + 1}`] : [""];
    const taken = [...chosen.values()].map((pair) => pair.join(""));
    chosen.set(seat, [first, wishes.find((second) => !taken.includes(first + second)) ?? ""]);
  }
  return chosen;
}

/**
 * As a reader counts them, without the blank ones, and with a capital first.
 * @param {string} name
 */
function characters(name) {
  // Firefox has had a segmenter only since 2024.
  const segments = Intl.Segmenter && [...new Intl.Segmenter().segment(name.normalize())];
  return (segments?.map(({ segment }) => segment) ?? [...name])
    .filter((character) => /[^\s\p{Default_Ignorable_Code_Point}]/u.test(character))
    .map((character, at) => (at ? character : character.toLocaleUpperCase()));
}
