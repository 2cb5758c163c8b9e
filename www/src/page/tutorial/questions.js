// Each chapter's question, which the reader answers by tilting a board. `data-answers` lists the right sequences.

import * as m from "#messages";
import { h, setText } from "../../shared/dom.js";
import { t } from "../ui.js";

export function askQuestions() {
  for (const question of document.querySelectorAll(".question")) {
    const answers = question.getAttribute("data-answers")?.split(" ") ?? [];
    const status = h("p", { role: "status" });
    question.firstElementChild?.append(status);
    question
      .querySelector("marble-escape")
      ?.addEventListener("step", function ({ detail: { step, outcome } }) {
        const played = this.moves.slice(0, step);
        const isOver = step >= answers[0].length || outcome === "won" || outcome === "lost";
        const isRight = answers.includes(played);
        setText(
          status,
          isRight ? `✓ ${question.getAttribute("data-praise")}` : isOver ? t(m.tutorialTryAgain) : "",
        );
      });
  }
}
