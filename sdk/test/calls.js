// How this SDK makes each call that a conversation names. A new route needs a row in ROUTES.

import * as classes from "wordduel-client/classes";
import * as groups from "wordduel-client/groups";
import * as parties from "wordduel-client/parties";
import * as player from "wordduel-client/player";
import * as puzzles from "wordduel-client/puzzles";
import * as duels from "wordduel-client/slow-duels";
import { guestsOf } from "../wordduel_sdk/client.js";

const GAME = {
  config: (game) => game.config(),
  create_room: (game, options) => game.createRoom(options),
  quick_match: (game, wish) => game.quickMatch(wish),
  join: (game, { code }) => game.join(code),
  watch: (game, { code, wants_seat }) => game.watch(code, { wantsSeat: wants_seat }),
  join_party: (game, { code }) => parties.joinParty(game, code),
  watch_party: (game, { code, screen_key }) =>
    parties.watchParty(game, code, { screenKey: screen_key }),
};

const VENUE = {
  add_bot: (room, { level }) => room.addBot(level),
  ask_for_seat: (room, { wanted }) => room.askForSeat(wanted),
  configure: (room, options) => room.configure(options),
  end_round: (party) => party.endRound(),
  finish: (party) => party.finish(),
  guess: (venue, { word }) => venue.guess(word),
  join: (venue) => venue.join(),
  kick: (venue, { who, ban }) => venue.kick(who, { ban }),
  leave: (venue) => venue.leave(),
  lock: (venue, { locked }) => venue.lock(locked),
  readmit: (party, { player_id }) => party.readmit(player_id),
  rematch: (room, { wanted }) => room.rematch(wanted),
  rename: (party, { player_id, name }) => party.rename(player_id, name),
  resign: (room) => room.resign(),
  start: (venue) => venue.start(),
  sync: (venue) => venue.sync(),
};

const rowsBefore = (row) => Array(row - 1).fill({});
const fileAt = async (script, url) => (await script.fetch(url)).arrayBuffer();

/** Each is given the path's values by position, and then `body`, `query` and the script. */
const ROUTES = {
  createLinkCode: player.linkCode,
  createRecoveryCode: player.recoveryCode,
  draftRecoveryCode: player.draftRecoveryCode,
  confirmRecoveryCode: (game, { body }) => player.confirmRecoveryCode(game, body.code),
  previewCode: (game, { body }) => player.ownerOf(game, body.code),
  addDevice: async (game, { body, script }) => {
    script.asides["DELETE /devices/restore"] = { answer: 204 };
    await guestsOf(game).keep(null);
    return player.link(game, body.code);
  },
  restoreDevice: (game) => player.restore(game),
  clearCookies: (game) => guestsOf(game).clearEarlier(),
  listDevices: player.devices,
  signOutDevice: player.signOut,
  createPlayer: (game, { body }) => {
    game.language = body.language;
    return player.newGuest(game, body.name);
  },
  getProfile: (game) => game.me(),
  updatePlayer: (game, { body }) => game.rename(body.name),
  deletePlayer: (game, { script }) => {
    script.asides["DELETE /devices/restore"] = { answer: 204 };
    return player.forget(game);
  },
  getHoldings: player.holdings,
  getStats: player.stats,
  exportPlayer: (game, { query, script }) => {
    const lists = ["matches", "puzzles", "parties", "hosted", "lists", "homework"];
    const page = Object.fromEntries([...lists, "steps", "older_steps"].map((list) => [list, []]));
    script.asides["GET /players/me/export"] = { answer: 200, json: { ...page, ...query } };
    return player.exportData(game);
  },
  getRoom: (game, code) => game.lookUp(code),
  getRoomQr: (game, code, { script }) => fileAt(script, game.qrUrl(code)),
  groupPlayers: (game, code, { body }) => groups.groupPlayers(game, code, body.name),
  createParty: (game, { body }) => parties.createParty(game, body),
  getPartyInvitation: parties.invitation,
  getParty: parties.lookUpParty,
  getPartyQr: (game, code, { script }) => fileAt(script, parties.qrUrl(game, code)),
  getPartyResults: parties.results,
  getPartyCsv: (game, code, { query }) => parties.resultsFile(game, code, "csv", query),
  getPartyXlsx: (game, code, { query }) => parties.resultsFile(game, code, "xlsx", query),
  getPartyRecord: parties.record,
  listHostedParties: (game, { query }) => parties.hostedParties(game, query.cursor),
  listJoinedParties: (game, { query }) => parties.joinedParties(game, query.cursor),
  readWordList: (game, { body }) => parties.readList(game, body),
  listWordLists: (game, { query }) => parties.usedLists(game, query.cursor),
  listMatches: (game, { query }) => game.matches(query.cursor),
  getMatch: (game, id) => game.match(id),
  getLeaderboard: player.leaderboard,
  createPuzzle: (game, { body }) => puzzles.createPuzzle(game, body),
  getPuzzle: puzzles.openPuzzle,
  guessPuzzle: (game, id, { body }) =>
    puzzles.guess(game, { puzzle_id: id, rows: rowsBefore(body.row) }, body.word),
  listPuzzles: (game, { query }) => puzzles.puzzles(game, query),
  createSlowDuel: (game, { body }) => duels.offerDuel(game, body),
  getSlowDuel: duels.openDuel,
  acceptSlowDuel: duels.accept,
  declineSlowDuel: (game, id, { body }) =>
    duels.decline(game, id, { refuseMore: body.refuse_more }),
  resignSlowDuel: duels.resign,
  guessSlowDuel: (game, id, { body }) =>
    duels.guess(game, { duel_id: id, board: rowsBefore(body.row) }, body.word),
  rematchSlowDuel: duels.rematch,
  listSlowDuels: duels.duels,
  createGroup: (game, { body }) => groups.createGroup(game, body),
  previewGroup: (game, { body }) => groups.previewGroup(game, body.code),
  joinGroup: (game, { body }) => groups.joinGroup(game, body.code, body.name),
  reportGroup: (game, { body }) => groups.reportGroup(game, body.code),
  listGroups: groups.groups,
  getPuzzleGroups: groups.puzzleGroups,
  getGroup: groups.group,
  updateGroup: (game, id, { body }) => groups.updateGroup(game, id, body),
  deleteGroup: groups.deleteGroup,
  getGroupPage: (game, id, { query }) => groups.groupPage(game, id, query.date),
  getGroupDay: groups.groupDay,
  getGroupWeek: groups.groupWeek,
  getGroupQr: groups.groupQr,
  inviteGroup: (game, id, { body }) => groups.inviteGroup(game, id, body.code),
  replaceInviteCode: groups.replaceInviteCode,
  updateMember: (game, id, who, { body }) => groups.updateMember(game, id, who, body),
  removeMember: groups.removeMember,
  reportMember: (game, id, who, { body }) => groups.reportMember(game, id, who, body.reason),
  keepOutMember: (game, id, { body }) =>
    groups.removeMember(game, id, body.player_id, { keepOut: true }),
  clearKeptOut: groups.clearKeptOut,
  setGroupChat: (game, id, { body }) => groups.setChat(game, id, body),
  removeGroupChat: groups.removeChat,
  readRegister: (game, id, { body }) => classes.readRegister(game, id, body.text),
  addPupils: (game, id, { body }) => classes.addPupils(game, id, body.names),
  replaceCards: (game, id, { body }) => classes.replaceCards(game, id, body.player_ids),
  listRemovedPupils: classes.removedPupils,
  putPupilBack: classes.putPupilBack,
  erasePupil: classes.erasePupil,
  createAssignment: (game, { body }) => classes.createAssignment(game, body),
  previewAssignment: classes.previewAssignment,
  getAssignment: classes.openAssignment,
  updateAssignment: (game, id, { body }) => classes.updateAssignment(game, id, body),
  deleteAssignment: classes.deleteAssignment,
  practiseAssignment: classes.practise,
  getAssignmentResults: classes.assignmentResults,
  getAssignmentCsv: (game, id, { query }) => classes.assignmentFile(game, id, "csv", query),
  getAssignmentXlsx: (game, id, { query }) => classes.assignmentFile(game, id, "xlsx", query),
  listAssignments: (game, { query }) => classes.assignments(game, query),
  listClassAssignments: (game, classId, { query }) =>
    classes.assignments(game, { classId, ...query }),
  getGradebook: (game, id, { query }) => classes.gradebook(game, id, query.cursor),
  getGradebookCsv: (game, id, { query }) => classes.gradebookFile(game, id, "csv", query),
  getGradebookXlsx: (game, id, { query }) => classes.gradebookFile(game, id, "xlsx", query),
  subscribe: (game, { body }) => player.subscribe(game, body),
  getSubscription: player.subscription,
  unsubscribe: player.unsubscribe,
  getRatingHistory: player.ratingHistory,
  createReport: (game, { body }) => player.report(game, body.player_id, body.reason, body.name),
  getConfig: (game) => game.config(),
  getOpeners: (game, language, { query }) => game.openers(language, query.mode),
  getWords: (game, language) => game.words(language),
  suggestWord: (game, language, { body }) => game.suggest(language, body.word),
  getAnalysis: (game, id) => game.analysis(id),
  tryWord: (game, id, { body }) => game.tryWord(id, body),
  getPuzzleAnalysis: puzzles.analysis,
  tryPuzzleWord: (game, id, { body }) => puzzles.tryWord(game, id, body),
  getPartyAnalysis: parties.analysis,
  tryPartyWord: (game, code, { body }) => parties.tryWord(game, code, body),
};

/** These give something other than their route's answer. */
export const RESHAPED = ["route.restoreDevice", "route.exportPlayer"];

/**
 * The documents and the health check are for tools. A room is only ever made and entered in one
 * call, as in places.json.
 */
export function isPlayed(request) {
  return !/(\.json|\/health|POST \S+\/(rooms|quick-match))$/.test(request);
}

function callRoute(row, script, { path = {}, query, body }) {
  process.env.TZ = body?.time_zone ?? "UTC"; // which the SDK takes from the device
  return row(script.game, ...Object.values(path), { query, body, script });
}

function named(prefix, rows, call) {
  return Object.entries(rows).map(([name, row]) => [`${prefix}.${name}`, call.bind(null, row)]);
}

export const CALLS = Object.fromEntries([
  ...named("game", GAME, (row, { game }, given) => row(game, given)),
  ...named("venue", VENUE, (row, { venue }, given) => row(venue, given)),
  ...named("route", ROUTES, callRoute),
]);
