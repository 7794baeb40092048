// Steps through a finished match, a move at a time.

import { h } from "../core/dom.js";
import { number, t } from "../core/i18n.js";
import { redraw } from "../core/redraw.js";
import { amendAddress } from "../core/router.js";
import { commentOn } from "../game/commentary.js";
import { nameOf } from "../game/phrases.js";
import { language } from "../net/config.js";
import { game } from "../net/game.js";
import { moveFigures, remainingWords, roundChart } from "../views/analysis.js";
import { backLink, iconButton, segments } from "../views/controls.js";
import { dictionaryLink } from "../views/dictionary.js";
import { page } from "../views/page.js";
import { avatar } from "../views/player.js";
import { remote } from "../views/remote.js";
import { markedRow } from "../views/tiles.js";

/** @import { Analysis, Match, Move } from "../protocol.js" */

/**
 * @param {URLSearchParams} query
 * @param {() => import("../core/dom.js").Child} [news] Kept in view, beside the steps.
 * @returns {import("../core/router.js").Screen}
 */
export function openScreen(query, news = () => null) {
  const [matchId, room] = [query.get("review") ?? "", query.get("room")];
  let at = { round: Number(query.get("round")) - 1, move: Number(query.get("move")) - 1 };
  const content = remote(
    () => Promise.all([game.match(matchId), game.analysis(matchId)]),
    ([match, analysis]) => review(match, analysis),
  );

  /** @param {typeof at | undefined} step */
  function show(step) {
    at = step ?? at;
    amendAddress({
      ...Object.fromEntries(query),
      round: `${at.round + 1}`,
      move: `${at.move + 1}`,
    });
    redraw();
  }

  /**
   * @param {Match} match
   * @param {Analysis} analysis
   */
  function review(match, { rounds }) {
    // The address may name no step, or one that there is not.
    if (!rounds[at.round]?.moves[at.move]) at = { round: rounds[at.round] ? at.round : 0, move: 0 };
    const { word = "", moves = [] } = rounds[at.round] ?? {};
    const move = moves[at.move];
    const words = language(match.options.language);
    const tabs = rounds.map((_, value) => ({ value, label: number(value + 1) }));
    return h(
      "div.stack",
      {},
      tabs.length > 1 &&
        segments(t("review.round"), tabs, at.round, (round) => show({ round, move: 0 })),
      h(
        "div.panels",
        {},
        h(
          "div.panel",
          {},
          h("h2", {}, `${t("reveal.title")} `, dictionaryLink(words.code, word)),
          moveList(match, moves),
        ),
        move &&
          h(
            "div.panel",
            {},
            roundChart(match, moves, at.move),
            remainingWords(move, words),
            moveFigures(move, words),
          ),
      ),
      h("small", {}, t(`review.${match.options.mode}Note`)),
      stepper(rounds, move ? commentOn(move, words) : [t("review.noMoves")]),
    );
  }

  /**
   * @param {Match} match
   * @param {Move[]} moves
   */
  function moveList({ options, result }, moves) {
    const items = moves.map((move, index) => {
      const player = result.standings.find(({ seat }) => seat === move.seat);
      const props = {
        type: "button",
        "aria-current": index === at.move && "step",
        onclick: () => show({ round: at.round, move: index }),
      };
      const who = options.mode === "duel" &&
        player && [avatar(player), h("span.unseen", {}, nameOf(player))];
      return h("li", {}, h("button", props, who, markedRow(move, language(options.language))));
    });
    return h("ol.moves", { key: at.round }, items);
  }

  /**
   * @param {Analysis["rounds"]} rounds
   * @param {import("../core/dom.js").Child[]} sentence
   */
  function stepper(rounds, sentence) {
    // A round without a move is still a step.
    const steps = rounds.flatMap(({ moves }, round) =>
      Array.from({ length: moves.length || 1 }, (_, move) => ({ round, move })),
    );
    const index = steps.findIndex(({ round, move }) => round === at.round && move === at.move);
    const [previous, next] = [steps[index - 1], steps[index + 1]];
    /** @param {KeyboardEvent} event */
    const onkeydown = ({ key }) => {
      if (key === "ArrowLeft") show(previous);
      if (key === "ArrowRight") show(next);
    };
    return h(
      "div.dock.stepper",
      { onkeydown },
      iconButton("back", t("review.previous"), () => show(previous), {
        "aria-disabled": String(!previous),
      }),
      h("p", { role: "status" }, sentence),
      iconButton("next", t("review.next"), () => show(next), { "aria-disabled": String(!next) }),
      news(),
    );
  }

  function view() {
    const back = backLink(room ? { room } : { page: "matches" });
    return page({ name: "review", title: t("review.title"), back }, content());
  }
  return { view };
}
