// A group's page: a day, its week, past weeks and the members. The day is today, unless the address
// has a date.

import { api, language, siteUrl } from "../../core/api.js";
import { brand } from "../../core/brand.js";
import {
  dateOf,
  dateRange,
  daysFromToday,
  daysOn,
  deadline,
  midnightOf,
} from "../../core/dates.js";
import { h, redraw } from "../../core/dom.js";
import { list, number, t } from "../../core/i18n.js";
import { address, amendAddress } from "../../core/router.js";
import { noteGroup, replacedWarning } from "../../players/guest.js";
import { nameOf, playerName, youTag } from "../../players/names.js";
import { table } from "../../ui/charts.js";
import { button, iconButton, link, tag } from "../../ui/controls.js";
import { entryItem } from "../../ui/home-entries.js";
import { icon } from "../../ui/icons.js";
import { homeButton, page, storageWarning } from "../../ui/page.js";
import { heedBan, RequestRunner, remote } from "../../ui/requests.js";
import { textToShare } from "../../ui/share.js";
import { showSheet } from "../../ui/sheet.js";
import { groupPage } from "../../wordduel_sdk/groups.js";
import { dailyId } from "../../wordduel_sdk/puzzles.js";
import { notificationOffer } from "../notifications/asking.js";
import { offerButton } from "../slow-duels/ways-in.js";
import { chatNote } from "./chat-sheet.js";
import { guessesOf, howManyPlayed, resultBoards } from "./day.js";
import { showInvitation } from "./invitation.js";
import { isOwner, showMember, showSettings } from "./manage.js";
import { noteSeen, offerEntry } from "./news.js";

/** @import { Child } from "../../core/dom.js" */
/** @import { Screen } from "../../core/router.js" */
/** @import { Group, GroupPage, MemberRecord, PastWeek, Problem } from "../../protocol.js" */

/**
 * @typedef {GroupPage & {ownId: string, refresh: () => Promise<void>, turnTo: (date: string) => void}} Shown
 */

// A member can play, or open a room, at any time, but each request costs the operator money.
const FOLLOW_EVERY_MS = 15_000;
const FOLLOW_FOR_MS = 15 * 60_000;
const MOST_NAMED = 8;
const WEEKS_UNFOLDED = 4;

/**
 * @param {URLSearchParams} query
 * @returns {Screen}
 */
export function openScreen(query) {
  const id = query.get("group") ?? "";
  const [open, requests] = [new AbortController(), new RequestRunner()];
  let date = query.get("date");
  /** @type {Shown | null} Null if they are not in it. */
  let shown = null;
  let [timer, latest, seenAt] = [0, 0, performance.now()];
  document.addEventListener("visibilitychange", cameBack, { signal: open.signal });

  async function refresh() {
    const [asked, guest] = [++latest, await api.knownGuest()];
    const found = guest && (await fetchPage());
    if (asked !== latest || open.signal.aborted) return;
    shown = guest && found && { ...found, ownId: guest.player_id, refresh, turnTo };
    if (found) {
      noteGroup();
      noteSeen(id, found.news_at);
    }
    redraw();
    followLater();
  }

  /** @returns {Promise<GroupPage | null>} */
  async function fetchPage() {
    try {
      return await groupPage(api, id, date ?? dateOf(new Date()));
    } catch (error) {
      if (/** @type {Problem} */ (error).code !== "not_found") throw error;
      if (!date) return null;
      setDate(null); // It may be only the date that is wrong.
      return fetchPage();
    }
  }

  function followLater() {
    clearTimeout(timer);
    const isWanted = shown && !open.signal.aborted && performance.now() - seenAt < FOLLOW_FOR_MS;
    if (isWanted) timer = setTimeout(follow, FOLLOW_EVERY_MS);
  }

  function follow() {
    if (!document.hidden) refresh().catch((problem) => heedBan(problem) || followLater());
  }

  function cameBack() {
    seenAt = performance.now();
    follow();
  }

  /** @param {string | null} other */
  function setDate(other) {
    date = other;
    amendAddress(date ? { group: id, date } : { group: id });
  }

  /** @param {string} other */
  function turnTo(other) {
    seenAt = performance.now();
    requests.run(() => {
      setDate(daysFromToday(other) === 0 ? null : other);
      return refresh();
    });
  }

  const gone = () => h("div.stack", {}, h("p", { role: "alert" }, t("group.notIn")), homeButton());
  const content = remote(refresh, gone);

  function close() {
    open.abort();
    requests.stop();
    clearTimeout(timer);
  }

  const view = () =>
    shown ? groupView(shown) : page({ name: "notice", title: t("groups.title") }, content());
  return { view, close };
}

/** @param {Shown} shown */
function groupView(shown) {
  const { group } = shown;
  const isAlone = group.members.length === 1;
  const size = t("group.members", { count: group.members.length });
  const offers = group.offers.map((offer) => entryItem(offerEntry(offer)));
  return page(
    { name: "group", title: group.name },
    h("p.subtitle", {}, `${size}\u00a0· ${language(group.language).name}`),
    storageWarning(),
    replacedWarning(),
    offers.length > 0 && h("div.agenda", {}, h("ul", {}, offers)),
    h(
      "div.buttons",
      {},
      button(t("group.invite"), () => showInvitation(group), { class: isAlone && "primary" }),
      button(t("group.playNow"), () => showGames(shown)),
    ),
    h("div.panels", {}, dayPanel(shown), weekPanel(shown), pastPanel(shown), membersPanel(shown)),
    !isAlone && notificationOffer("invitation"),
    chatNote(group),
    button(t("group.settings"), () => showSettings(shown)),
  );
}

/** @param {Shown} shown */
function showGames({ group: { group_id: id, language: code, members }, ownId }) {
  const wish = { for: id, language: code };
  const look = { class: "button" };
  showSheet("group.playNow", () => [
    h("p", {}, t("group.playHow")),
    link(t("mode.race"), { page: "create", mode: "race", ...wish }, look),
    link(t("mode.duel"), { page: "create", mode: "duel", ...wish }, look),
    link(t("group.party"), { page: "host", ...wish }, look),
    offerButton(members, ownId, code),
  ]);
}

/** @param {Shown} shown */
function dayPanel({ group, day, since, ownId, turnTo }) {
  const [midnight, ago] = [midnightOf(day.date), -daysFromToday(day.date)];
  const title = ago === 0 ? t("group.today") : dateRange(midnight);
  const turn = (/** @type {number} */ days) => () => turnTo(dateOf(daysOn(days, midnight)));
  const missing = group.members.filter(({ player_id: id }) => day.missing.includes(id));
  const puzzle = dailyId(group.language, midnight);
  const lines = day.results.map((result) => `${guessesOf(result)} ${nameOf(result)}`);
  const heading = `${t("daily.title")}\u00a0· ${dateRange(midnight)}`;
  return h(
    "section.panel.group-day",
    {},
    h(
      "div.turning",
      {},
      iconButton("back", t("group.dayBefore"), turn(-1)),
      h("h2", { "aria-live": "polite" }, title),
      iconButton("next", t("group.dayAfter"), turn(1), { disabled: ago <= 0 }),
    ),
    h("p", {}, howManyPlayed(day)),
    resultBoards(day.results, ownId),
    missing.length > 0 &&
      missing.length <= MOST_NAMED &&
      day.results.length > 0 &&
      h("small", {}, t("group.notYet", { names: list(missing.map(nameOf)) })),
    day.date < since && h("small", {}, t("group.since", { date: dateRange(midnightOf(since)) })),
    !day.finished &&
      day.date >= since && [
        day.results.length > 0 && h("small", {}, t("group.gridsLater")),
        link(
          t(ago === 0 ? "group.playToday" : "group.playThat"),
          { puzzle },
          { class: "button primary" },
        ),
      ],
    h(
      "div.buttons",
      {},
      lines.length > 0 &&
        shareButton("group.shareDay", group, heading, [
          ...lines,
          "",
          siteUrl() + address({ puzzle }),
        ]),
      ago !== 0 && button(t("group.today"), () => turnTo(dateOf(new Date()))),
    ),
  );
}

/** @param {Shown} shown */
function weekPanel({ group, week, ownId }) {
  const isPresent = daysFromToday(week.first) <= 0 && daysFromToday(week.last) >= 0;
  const range = rangeOf(week);
  const rows = week.standings.map(({ player_id: id, rank, name, program, points, played }) =>
    h(
      "tr",
      { class: id === ownId && "you" },
      h("td", {}, place(rank, points, week.final)),
      h("th", { scope: "row" }, h("span", {}, playerName({ name, program }), youTag(id === ownId))),
      h("td", {}, number(played)),
      h("td", {}, h("b", {}, number(points))),
    ),
  );
  const scorers = week.standings.filter(({ played }) => played > 0);
  const lines = scorers.map((own) => `${own.rank}. ${nameOf(own)}\u00a0· ${number(own.points)}`);
  // A weekday alone would be ambiguous any earlier in the week.
  const isNear = daysFromToday(week.last) < 5;
  const state = week.final
    ? t("group.final")
    : isNear
      ? t("group.openUntil", { time: deadline(week.final_at) })
      : t("group.soFar");
  const titles = ["#", t("leaders.player"), t("group.days"), t("group.points")];
  return h(
    "section.panel.group-week",
    {},
    h("h2", {}, isPresent ? [t("group.thisWeek"), " ", h("small", {}, range)] : range),
    rows.length > 0 && table(titles, rows),
    h("small", {}, `${state} ${t("group.scoring")}`),
    lines.length > 0 &&
      shareButton(
        "group.shareWeek",
        group,
        `${range}\u00a0· ${t(week.final ? "group.final" : "group.soFar")}`,
        lines,
      ),
  );
}

/**
 * Nobody has a place before they have a point, and nobody has won until the week is final.
 * @param {number} rank
 * @param {number} points
 * @param {boolean} isFinal
 */
function place(rank, points, isFinal) {
  if (points === 0) return "–";
  return h(
    "span.place",
    {},
    rank === 1 && isFinal ? icon("crown", t("group.winner")) : number(rank),
  );
}

/** @param {Shown} shown */
function pastPanel({ past_weeks: weeks, turnTo }) {
  /** @param {PastWeek} week */
  function item(week) {
    const more = week.winner_count - week.winners.length;
    const names = week.winners.map((name) => nameOf({ name }));
    const who = list(more ? [...names, t("group.others", { count: more })] : names);
    function turn() {
      turnTo(week.last);
      scrollTo(0, 0);
    }
    return h(
      "li",
      {},
      button(rangeOf(week), turn, { class: "quiet" }),
      h("span", {}, t(week.final ? "group.wonBy" : "group.ledBy", { names: who })),
      h("b", {}, number(week.points)),
    );
  }
  const [recent, older] = [weeks.slice(0, WEEKS_UNFOLDED), weeks.slice(WEEKS_UNFOLDED)];
  return (
    weeks.length > 0 &&
    h(
      "section.panel.past-weeks",
      {},
      h("h2", {}, t("group.pastWeeks")),
      h("ul", {}, recent.map(item)),
      older.length > 0 &&
        h("details", {}, h("summary", {}, t("matches.more")), h("ul", {}, older.map(item))),
    )
  );
}

/** @param {Shown} shown */
function membersPanel(shown) {
  const rows = shown.records.map((record) => {
    const { player_id: id, average } = record;
    const open = button(playerName(record), () => showMember(shown, record), { class: "quiet" });
    const role = isOwner(shown.group, id) && tag(t("group.owner"));
    return h(
      "tr",
      { class: id === shown.ownId && "you" },
      h("th", { scope: "row" }, h("span", {}, open, role)),
      h("td", {}, average === null ? "–" : number(average, 1)),
      h("td", {}, spread(record)),
    );
  });
  return h(
    "section.panel.group-members",
    {},
    h("h2", {}, t("group.membersTitle")),
    table([t("leaders.player"), t("group.average"), t("group.spread")], rows),
    h("small", {}, t("group.averageNote")),
  );
}

/** @param {MemberRecord} record */
function spread({ solved_in: counts }) {
  const names = ["1", "2", "3", "4", "5", "6", t("profile.unsolved")];
  const label = counts.map((count, row) => `${names[row]}: ${number(count)}`).join(", ");
  const bars = counts.map((count) =>
    h("i", { style: { "--share": count / Math.max(...counts, 1) } }),
  );
  return h("span.spread", { role: "img", "aria-label": label }, bars);
}

/**
 * The text has no marks, which those in the chat may not have earned, and no invitation.
 * @param {"group.shareDay" | "group.shareWeek"} label
 * @param {Group} group
 * @param {string} heading
 * @param {string[]} lines
 * @returns {Child}
 */
function shareButton(label, { name }, heading, lines) {
  const text = [`${brand.name}\u00a0· ${name}`, heading, "", ...lines].join("\n");
  return button(t(label), () => showSheet(label, () => [textToShare(text)]));
}

/** @param {{first: string, last: string}} week */
function rangeOf({ first, last }) {
  return dateRange(midnightOf(first), midnightOf(last));
}
