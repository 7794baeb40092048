// Earlier days' words, a month at a time.

import { api, languageAt } from "../../core/api.js";
import { daysOn } from "../../core/dates.js";
import { h } from "../../core/dom.js";
import { date, locale, number, t } from "../../core/i18n.js";
import { amendAddress } from "../../core/router.js";
import { ownProfile } from "../../players/guest.js";
import { figureList } from "../../ui/charts.js";
import { iconButton, link, wordLanguageSelect } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { page } from "../../ui/page.js";
import { remote } from "../../ui/requests.js";
import { dailyId, puzzles } from "../../wordduel_sdk/puzzles.js";
import { howItWent, isLate } from "./phrases.js";
import { streakNotes } from "./streak.js";

/** @import { Screen } from "../../core/router.js" */
/** @import { Profile, PuzzleSummary } from "../../protocol.js" */

const DAYS_KEPT = 365;
const WEEK_BEGINS_ON_SUNDAY = ["en", "ko"];
/** Of a day's icon. */
const MEANINGS = /** @type {const} */ ({
  check: "daily.solvedInTime",
  clock: "daily.solvedLate",
  close: "puzzle.failed",
  edit: "puzzle.begun",
});

/**
 * @param {URLSearchParams} query
 * @returns {Screen}
 */
export function openScreen(query) {
  let language = languageAt(query);
  const asked = Number(query.get("back"));
  /** How many months ago. */
  let back = isOffered(asked) ? asked : 0;
  let content = month(language, back);
  const streak = remote(ownProfile, (profile) => streakPanel(language, profile));

  /** @param {{back?: number, language?: string}} change */
  function show(change) {
    if (!isOffered(change.back ?? back)) return;
    [back, language] = [change.back ?? back, change.language ?? language];
    amendAddress({ page: "days", language, back: `${back}` });
    content = month(language, back);
  }

  /**
   * @param {"back" | "next"} way
   * @param {string} label
   * @param {number} to
   */
  function arrow(way, label, to) {
    return iconButton(way, label, () => show({ back: to }), {
      "aria-disabled": `${!isOffered(to)}`,
    });
  }

  function view() {
    const name = firstOf(back).toLocaleDateString(locale, { month: "long", year: "numeric" });
    return page(
      { name: "days", title: t("daily.earlier") },
      wordLanguageSelect(language, (code) => show({ language: code })),
      h(
        "div.panel",
        {},
        h(
          "div.month",
          {},
          arrow("back", t("daily.previousMonth"), back + 1),
          h("h2", { "aria-live": "polite" }, name),
          arrow("next", t("daily.nextMonth"), back - 1),
        ),
        content(),
        legend(),
      ),
      streak(),
      h("small.centred", {}, t("help.streaks")),
    );
  }
  return { view };
}

/**
 * @param {string} language
 * @param {Profile | null} profile
 */
function streakPanel(language, profile) {
  const standing = profile?.daily_words[language];
  const figure = figureList("totals", [[t("daily.streak"), number(standing?.streak ?? 0)]]);
  return h("div.panel", {}, figure, streakNotes(language, standing));
}

function legend() {
  const states = /** @type {(keyof typeof MEANINGS)[]} */ (Object.keys(MEANINGS));
  const items = states.map((state) =>
    h("li", {}, h("span", { "data-state": state }, icon(state)), t(MEANINGS[state])),
  );
  return h("ul.day-legend", {}, items);
}

/** @param {PuzzleSummary} puzzle */
function stateOf(puzzle) {
  if (puzzle.solved) return isLate(puzzle) ? "clock" : "check";
  return puzzle.finished ? "close" : "edit";
}

/** @param {number} back */
function firstOf(back) {
  const now = new Date();
  return new Date(now.getFullYear(), now.getMonth() - back, 1);
}

/** @param {number} back */
function isOffered(back) {
  return Number.isInteger(back) && back >= 0 && firstOf(back - 1) > daysOn(-DAYS_KEPT);
}

/**
 * @param {string} language
 * @param {number} back
 */
function month(language, back) {
  const [first, following] = [firstOf(back), firstOf(back - 1)];

  async function load() {
    if (!(await api.knownGuest())) return [];
    return (await puzzles(api, { daily: language, cursor: dailyId(language, following) })).puzzles;
  }

  return remote(load, (played) => {
    const lead = (first.getDay() + (WEEK_BEGINS_ON_SUNDAY.includes(locale) ? 0 : 6)) % 7;
    const weekdays = Array.from({ length: 7 }, (_, index) => {
      const name = daysOn(index - lead, first).toLocaleDateString(locale, { weekday: "narrow" });
      return h("small", { "aria-hidden": "true" }, name);
    });
    const days = Array.from({ length: daysOn(-1, following).getDate() }, (_, index) => {
      const day = daysOn(index, first);
      const id = dailyId(language, day);
      return cell(
        day,
        id,
        played.find((puzzle) => puzzle.puzzle_id === id),
      );
    });
    const blanks = Array.from({ length: lead }, () => h("span"));
    return h("div.calendar", {}, weekdays, blanks, days);
  });
}

/**
 * @param {Date} day
 * @param {string} id
 * @param {PuzzleSummary | undefined} puzzle
 */
function cell(day, id, puzzle) {
  const face = number(day.getDate());
  if (!puzzle && (day > new Date() || day < daysOn(-DAYS_KEPT)))
    return h("small", { "aria-hidden": "true" }, face);
  const state = puzzle && stateOf(puzzle);
  const outcome = puzzle ? howItWent(puzzle) : t("puzzle.unplayed");
  const label = `${date(day.getTime())}: ${state === "clock" ? t(MEANINGS.clock) : outcome}`;
  const isToday = day.getTime() === daysOn(0).getTime();
  const props = { "aria-label": label, title: label, "aria-current": isToday && "date" };
  return link([face, state && icon(state)], { puzzle: id }, { ...props, "data-state": state });
}
